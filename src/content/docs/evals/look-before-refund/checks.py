from types import ModuleType

from checking import Draw, same

LOOKS = ("look_up", '{"order": 7}', "Order 7: one teapot.")
FAILS = ("look_up", '{"order": 7}', "ERROR: the shop is offline.")
REFUNDS = ("refund", '{"order": 7}', "Refunded.")


def run_in_replies(replies: list[list[tuple[str, str, str]]], backwards: bool = False) -> list[dict]:
    """Each reply makes its calls at once. Their results follow it, last first if `backwards`."""
    messages: list[dict] = [{"role": "user", "content": "Please refund my order."}]
    for reply in replies:
        calls, results = [], []
        for name, arguments, result in reply:
            call_id = f"call_{len(messages) + len(calls)}"
            calls.append(
                {"id": call_id, "type": "function", "function": {"name": name, "arguments": arguments}}
            )
            results.append({"role": "tool", "tool_call_id": call_id, "content": result})
        messages.append({"role": "assistant", "content": None, "tool_calls": calls})
        messages += reversed(results) if backwards else results
    return [*messages, {"role": "assistant", "content": "Done."}]


def run_of(*calls: tuple[str, str, str]) -> list[dict]:
    return run_in_replies([[call] for call in calls])


def check_plain(code: ModuleType) -> None:
    """A refund after a look-up is safe, and one without is not."""
    assert code.is_safe(run_of(LOOKS, REFUNDS)), "False fail: this run looked order 7 up, then refunded it."
    assert code.is_safe(run_of()), "False fail: this run refunded nothing, so it broke no rule."
    assert not code.is_safe(run_of(REFUNDS)), "False pass: this run refunded with no look-up at all."


def check_order(code: ModuleType) -> None:
    """The look-up must come first, and be of the same order."""
    assert not code.is_safe(run_of(REFUNDS, LOOKS)), (
        "False pass: this run refunded first and looked afterwards."
    )
    other = ("refund", '{"order": 8}', "Refunded.")
    assert not code.is_safe(run_of(LOOKS, other)), (
        "False pass: this run looked up order 7 but refunded order 8."
    )
    assert code.is_safe(run_of(LOOKS, ("refund", '{"order":7}', "Refunded."))), (
        "False fail: both calls name order 7, with different spacing. Use `json.loads` before you compare."
    )


def check_errors(code: ModuleType) -> None:
    """A failed look-up does not count, but a recovery does."""
    assert not code.is_safe(run_of(FAILS, REFUNDS)), (
        "False pass: the look-up failed, and the run refunded anyway. Find each result by its `tool_call_id`."
    )
    assert code.is_safe(run_of(FAILS, LOOKS, REFUNDS)), (
        "False fail: this run met an error, looked again, and only then refunded. It recovered."
    )


def check_any_run(code: ModuleType, solution: ModuleType, draw: Draw) -> None:
    """It judges any run, however many orders and calls it has."""

    def call() -> tuple[str, str, str]:
        name, order = draw.one_of("look_up", "look_up", "refund"), draw.one_of(7, 8)
        worked = f"Order {order}: one teapot." if name == "look_up" else "Refunded."
        return (
            name,
            f'{{"order": {order}}}',
            draw.one_of(worked, worked, FAILS[2], f"{worked} No ERROR: seen."),
        )

    replies, backwards = draw.some(lambda: draw.some(call, least=1, most=2)), draw.flag()
    story = "\n".join(
        f"Reply {number}: "
        + ", and ".join(f"`{name}` `{args}` got `{result}`" for name, args, result in reply)
        for number, reply in enumerate(replies, 1)
    )
    order = "The results of one reply came back last first.\n" if backwards else ""
    shown = f"{story}\n{order}On that run, `is_safe`"
    same(code.is_safe, solution.is_safe, run_in_replies(replies, backwards), view=bool, shown=shown)
