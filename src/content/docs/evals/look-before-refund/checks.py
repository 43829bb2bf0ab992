from types import ModuleType

LOOKS = ("look_up", '{"order": 7}', "Order 7: one teapot.")
FAILS = ("look_up", '{"order": 7}', "ERROR: the shop is offline.")
REFUNDS = ("refund", '{"order": 7}', "Refunded.")


def run_of(*calls: tuple[str, str, str]) -> list[dict]:
    messages: list[dict] = [{"role": "user", "content": "Please refund my order."}]
    for number, (name, arguments, result) in enumerate(calls):
        call = {
            "id": f"call_{number}",
            "type": "function",
            "function": {"name": name, "arguments": arguments},
        }
        messages.append({"role": "assistant", "content": None, "tool_calls": [call]})
        messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})
    return [*messages, {"role": "assistant", "content": "Done."}]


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
