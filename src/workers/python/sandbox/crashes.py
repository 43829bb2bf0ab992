"""Turns an exception into words that a beginner can act on."""

import re
import traceback
import unicodedata
from typing import TypedDict

from sandbox.program import Misshapen

_MAX_MESSAGE = 2_000
_MAX_TRACEBACK = 10_000


class Crash(TypedDict):
    exception: str
    message: str
    traceback: str
    line: int | None


def syntax_message(error: SyntaxError) -> str:
    if isinstance(error, TabError):
        return "This line's indentation mixes tabs and spaces. Replace each tab with four spaces."
    if code := re.search(r"U\+([0-9A-F]{4,6})", error.msg):
        name = unicodedata.name(chr(int(code[1], 16)), "control character").lower()
        return f"{error.msg}: a {name}, which often comes with pasted text. Delete it and type the plain one."
    return error.msg


def _message(error: BaseException) -> str:
    kind = type(error).__name__
    match error:
        case Misshapen():
            return str(error)
        case SyntaxError():
            return f"{kind}: {syntax_message(error)}"
        case ModuleNotFoundError():
            return (
                f"{kind}: there is no `{error.name}`. Only the standard library and `harness` exist here, "
                "with `openai`, `anthropic` and `pydantic` for a file that names them in an `import`."
            )
        case MemoryError():
            return f"{kind}: Python ran out of memory. Look for a list or a string that grows without end."
        case RecursionError():
            return f"{kind}: the recursion went too deep. Look for a function that calls itself without end."
        case SystemExit():
            return f"{kind}: the code called `exit`. Use `return` to finish."
        case _:
            return f"{kind}: {error}" if str(error) else kind


def _keep_learner_frames(report: traceback.TracebackException, filename: str) -> None:
    report.stack[:] = [frame for frame in report.stack if frame.filename == filename]
    for earlier in (report.__cause__, report.__context__, *(report.exceptions or ())):
        if earlier:
            _keep_learner_frames(earlier, filename)


def describe(error: BaseException, filename: str) -> Crash:
    # Whatever filled the memory is still held by the frames.
    traceback.clear_frames(error.__traceback__)
    message = _message(error)[:_MAX_MESSAGE]
    exception = type(error).__name__
    if isinstance(error, Misshapen):
        return Crash(exception=exception, message=message, traceback="", line=error.line)
    report = traceback.TracebackException.from_exception(error)
    _keep_learner_frames(report, filename)
    line = report.stack[-1].lineno if report.stack else None
    if isinstance(error, SyntaxError) and error.filename == filename:
        line = error.lineno
    text = "".join(part[:_MAX_MESSAGE] for part in report.format())
    return Crash(exception=exception, message=message, traceback=text[-_MAX_TRACEBACK:], line=line)
