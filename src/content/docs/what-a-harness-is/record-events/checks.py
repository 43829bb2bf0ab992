import copy
from collections.abc import Callable
from types import ModuleType

from checking import Conversation, Draw

CALLS = [
    {"id": "a", "type": "function", "function": {"name": "price", "arguments": '{"item": "tea"}'}},
    {"id": "b", "type": "function", "function": {"name": "stock", "arguments": '{"item": "tea"}'}},
]
ASKS = {"role": "assistant", "content": None, "tool_calls": CALLS}
ANSWERS = {"role": "assistant", "content": "Yes."}


def play(code: ModuleType, run_tool: Callable) -> tuple[str, list[dict], list[dict]]:
    """Gives the answer, the events and the last request."""
    script = copy.deepcopy([ASKS, ANSWERS])
    requests: list[list[dict]] = []

    def model(messages: list[dict]) -> dict:
        assert script, "The model gave its answer, but the loop called it again."
        requests.append(list(messages))
        return script.pop(0)

    events: list[dict] = []
    answer = code.agent(model, run_tool, "Can I buy tea?", events)
    return answer, events, requests[-1] if requests else []


def sound_tool(name: str, args: dict) -> str:
    return f"the {name} of {args['item']}"


def broken_tool(name: str, args: dict) -> str:
    raise TimeoutError("the shop did not answer")


def check_order(code: ModuleType) -> None:
    """There is one event for each reply, each tool result and the answer, in order."""
    _, events, _ = play(code, sound_tool)
    assert events, "`events` is still empty after a run. Append a dictionary each time something happens."
    types = [event.get("type") for event in events]
    assert types != ["model", "tool", "tool", "answer"], (
        "The reply that holds the answer was not recorded. It is a step too: record it before the `if`."
    )
    wanted = ["model", "tool", "tool", "model", "answer"]
    assert types == wanted, (
        f"The model asked for two tools and then answered. The types should be `{wanted}`, not `{types}`."
    )


def check_content(code: ModuleType) -> None:
    """Each event says what happened, and `agent` still returns the answer."""
    answer, events, _ = play(code, sound_tool)
    wanted = [
        {"reply": ASKS},
        {"name": "price", "result": "the price of tea"},
        {"name": "stock", "result": "the stock of tea"},
        {"reply": ANSWERS},
        {"text": "Yes."},
    ]
    for event, fields in zip(events, wanted, strict=True):
        for key, value in fields.items():
            assert event.get(key) == value, f"In the event `{event}`, `{key!r}` should be `{value!r}`."
    assert answer == "Yes.", f"`agent` should return `'Yes.'`, but it returned `{answer!r}`."


def check_exception(code: ModuleType) -> None:
    """A tool's exception becomes a result that starts with `ERROR:`."""
    try:
        _, events, request = play(code, broken_tool)
    except TimeoutError:
        raise AssertionError(
            "A tool raised `TimeoutError`, and it escaped from `agent`. Catch it around `run_tool`."
        ) from None
    sent = [message["content"] for message in request if message["role"] == "tool"]
    assert len(sent) == 2, "Both tools failed. The model still needs one result for each of its two calls."
    for text in sent:
        assert str(text).startswith("ERROR:"), f"The model was sent `{text!r}`. Start it with `ERROR:`."
        assert "the shop did not answer" in text, (
            f"The model was sent `{text!r}`. Add the exception's own words, so that it knows what went wrong."
        )
    recorded = [event.get("result") for event in events if event.get("type") == "tool"]
    assert recorded == sent, "A failed call is an event too. Record the same text that the model is sent."


def check_any_run(code: ModuleType, draw: Draw) -> None:
    """In any run, the model still gets the whole conversation, and the events match it."""
    talk = Conversation(draw, items=("tea", "broken"))
    events: list[dict] = []
    talk.expect_whole(code.agent(talk.model, talk.run_tool, talk.question, events))

    results = (message["content"] for message in talk.requests[-1] if message["role"] == "tool")
    wanted: list[dict] = []
    for reply in talk.replies:
        wanted.append({"type": "model", "reply": reply})
        for call in reply.get("tool_calls", []):
            wanted.append({"type": "tool", "name": call["function"]["name"], "result": next(results)})
    wanted.append({"type": "answer", "text": talk.answer})
    for number, (event, fields) in enumerate(zip(events, wanted, strict=False), 1):
        assert event == {**event, **fields}, f"Event {number} is `{event}`. It should be `{fields}`."
    assert len(events) == len(wanted), f"This run should have {len(wanted)} events, not {len(events)}."
