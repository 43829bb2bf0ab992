import json
from types import ModuleType

from checking import Draw
from harness import Response, ToolCall, Usage


def asking() -> Response:
    raw = '{"to": "kim@bakery.example"}'
    call = {"id": "a", "type": "function", "function": {"name": "send_email", "arguments": raw}}
    message = {"role": "assistant", "content": None, "tool_calls": [call]}
    calls = [ToolCall("a", "send_email", {"to": "kim@bakery.example"}, raw)]
    return Response(None, calls, message, Usage(812, 23, 835))


def check_flat(code: ModuleType) -> None:
    """A call is flat, with its arguments as a dictionary."""
    calls = code.as_recorded(asking()).get("tool_calls") or [{}]
    keys = sorted(calls[0])
    assert keys == ["arguments", "id", "name"], (
        f"A call must have exactly the keys `id`, `name` and `arguments`. Yours has `{keys}`."
    )
    assert isinstance(calls[0]["arguments"], dict), "`arguments` must be a dictionary, not JSON text."
    wanted = [{"id": "a", "name": "send_email", "arguments": {"to": "kim@bakery.example"}}]
    assert calls == wanted, f"The calls should be `{wanted}`, but they are `{calls}`."


def check_usage(code: ModuleType) -> None:
    """The usage is the one that the model reported."""
    usage = code.as_recorded(asking()).get("usage")
    wanted = {"prompt_tokens": 812, "completion_tokens": 23}
    assert usage in (wanted, {**wanted, "total_tokens": 835}), (
        f"`usage` must be a dictionary of the counts as reported, `{wanted}`. Yours is `{usage}`."
    )


def check_answer(code: ModuleType) -> None:
    """A plain answer keeps its role and its text, and gains no other key."""
    message = {"role": "assistant", "content": "Sent.", "refusal": None}
    got = code.as_recorded(Response("Sent.", [], message, Usage(850, 3, 853)))
    assert (got.get("role"), got.get("content")) == ("assistant", "Sent."), "Keep `role` and `content`."
    extra = sorted(set(got) - {"role", "content", "tool_calls", "usage"})
    assert not extra, f"The format refuses unknown keys, and providers add their own: `{extra}`."
    assert not got.get("tool_calls"), "This reply made no call, but its record has one."


def check_untouched(code: ModuleType) -> None:
    """The reply itself is unchanged, so it can still be sent back to the model."""
    resp = asking()
    code.as_recorded(resp)
    assert resp.message == asking().message, "`resp.message` has changed. Build a new dictionary."


def check_any_reply(code: ModuleType, draw: Draw) -> None:
    """It records any reply whole: its text, its usage and every call."""
    made = draw.some(lambda: (draw.one_of("send_email", "add_event"), {"n": draw.number(1, 9)}), most=3)
    calls = [ToolCall(f"call_{n}", name, args, json.dumps(args)) for n, (name, args) in enumerate(made, 1)]
    content = draw.one_of(None, "One moment.") if calls else "Sent."
    sent = [
        {"id": c.id, "type": "function", "function": {"name": c.name, "arguments": c.raw_args}} for c in calls
    ]
    message = {"role": "assistant", "content": content, **({"tool_calls": sent} if sent else {})}
    read, written = draw.number(100, 900), draw.number(1, 90)
    wanted = [{"id": c.id, "name": c.name, "arguments": dict(c.args)} for c in calls]

    got = code.as_recorded(Response(content, calls, message, Usage(read, written, read + written)))
    assert (got.get("tool_calls") or []) == wanted, (
        f"Record every call of the reply: `{wanted}`. Your record has `{got.get('tool_calls')}`."
    )
    assert (got.get("role"), got.get("content")) == ("assistant", content), (
        f"The reply was `{message}`, and your record is `{got}`. Keep its `role` and `content`."
    )
    assert (got["usage"]["prompt_tokens"], got["usage"]["completion_tokens"]) == (read, written), (
        f"The model reported {read} and {written} tokens, but your `usage` is `{got['usage']}`."
    )
