from types import ModuleType

from checking import Draw


def say(role: str, text: str) -> dict:
    return {"role": role, "content": text}


def script() -> list[dict]:
    return [say("assistant", "red"), say("assistant", "green"), say("assistant", "blue")]


def check_order(code: ModuleType) -> None:
    """The replies come in order."""
    model = code.scripted(script(), [])
    got = [model([say("user", "Next?")]) for _ in script()]
    assert got[:2] != [script()[0]] * 2, (
        "The second call returned the first reply again. Keep track of which replies have been used."
    )
    assert got == script(), f"The script was `{script()}`, but three calls returned `{got}`."


def check_requests(code: ModuleType) -> None:
    """Each request is added to `seen`."""
    seen: list[list[dict]] = []
    model = code.scripted(script(), seen)
    requests = [[say("user", "First?")], [say("user", "Second?")]]
    for request in requests:
        model(request)
    assert seen == requests, (
        f"After two calls, `seen` should hold two lists of messages, `{requests}`. It holds `{seen}`."
    )


def check_copies(code: ModuleType) -> None:
    """`seen` keeps each request as it was when it was sent."""
    seen: list[list[dict]] = []
    messages = [say("user", "First?")]
    messages.append(code.scripted(script(), seen)(messages))
    assert len(seen[0]) == 1, (
        "The first request had one message, but `seen[0]` changed when the loop appended another. "
        "You stored the loop's own list. Store a copy."
    )


def check_end(code: ModuleType) -> None:
    """A call past the end of the script raises an exception."""
    model = code.scripted([say("assistant", "red")], [])
    model([say("user", "First?")])
    try:
        extra = model([say("user", "Second?")])
    except Exception:
        return
    raise AssertionError(
        f"The script had one reply, yet a second call returned `{extra}`. "
        "That would hide a loop that never stops. Raise an exception."
    )


def check_any_script(code: ModuleType, draw: Draw) -> None:
    """It works for a script of any length, and each model keeps its own place."""
    replies = draw.some(lambda: say("assistant", draw.one_of("red", "green", "blue")), least=1)
    seen: list[list[dict]] = []
    model = code.scripted(list(replies), seen)
    code.scripted(script(), [])([say("user", "Are you another model?")])
    requests = [[say("user", "Next?")] * draw.number(1, 3) for _ in replies]
    got = [model(list(request)) for request in requests]
    assert got == replies, f"The script was `{replies}`, but the calls returned `{got}`."
    assert seen == requests, f"The requests were `{requests}`, but `seen` holds `{seen}`."
