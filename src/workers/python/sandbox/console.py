"""`print` goes to the trace of the job whose turn it is, and there is no keyboard."""

import builtins
import io
import sys
from typing import NoReturn

from sandbox import turns

# Above the engine's own limit, so that the engine sees that there was more.
_MAX_CHARACTERS = 25_000


class _Output(io.TextIOBase):
    encoding = "utf-8"

    def write(self, text: str, /) -> int:
        job = turns.current()
        if text and job.printed < _MAX_CHARACTERS:
            job.link.print(text[: _MAX_CHARACTERS - job.printed])
            job.printed += len(text)
        return len(text)


def _no_keyboard(*_args: object) -> NoReturn:
    raise RuntimeError("There is no keyboard here, so nothing can be typed in. Put the value in the code.")


class _Input(io.TextIOBase):
    read = readline = _no_keyboard


def attach() -> None:
    sys.stdout = sys.stderr = _Output()
    sys.stdin = _Input()
    builtins.input = _no_keyboard
