from types import ModuleType

from checking import Draw, same

USAGE = {"choices": [], "usage": {"total_tokens": 9}}


def chunk(reason: str | None = None, **delta: str | None) -> dict:
    return {"choices": [{"delta": delta, "finish_reason": reason}]}


def expect(code: ModuleType, chunks: list[dict], wanted: str | None, stream: str) -> None:
    try:
        got = code.whole_text(chunks)
    except Exception as error:
        error.add_note(f"It came from a stream {stream}.")
        raise
    assert got == wanted, f"For a stream {stream}, you gave `{got!r}`, not `{wanted!r}`."


def check_whole(code: ModuleType) -> None:
    """It joins the pieces, and copes with chunks that have no text."""
    stream = [chunk(content="10"), chunk(content="4"), chunk("stop")]
    expect(code, stream, "104", "of two pieces")
    expect(code, [*stream, USAGE], "104", "whose last chunk has no choices")
    expect(code, [chunk(content=None), *stream], "104", "whose first `content` is `None`")


def check_unfinished(code: ModuleType) -> None:
    """Half a reply is no reply."""
    expect(code, [chunk(content="10")], None, "that ends with no finish reason")
    expect(code, [chunk(content="10"), chunk("length"), USAGE], None, "that was cut off at its limit")


def check_any_stream(code: ModuleType, solution: ModuleType, draw: Draw) -> None:
    """It reads any stream."""

    def delta() -> dict[str, str | None]:
        return draw.one_of({"content": "a"}, {"content": " b"}, {"content": None}, {})

    chunks = draw.some(lambda: USAGE if draw.number(0, 5) == 5 else chunk(None, **delta()), most=4)
    if reason := draw.one_of("stop", "stop", "length", "content_filter", None):
        chunks += [chunk(reason, **delta()), *[USAGE] * draw.number(0, 1)]
    same(code.whole_text, solution.whole_text, chunks)
