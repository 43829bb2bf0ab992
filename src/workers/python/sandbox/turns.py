"""Jobs take turns in one interpreter. This keeps what each of them sees as its own."""

import os
import random
import sys
from dataclasses import dataclass, field
from types import FrameType, ModuleType
from typing import Any, Protocol

from pyodide.ffi import run_sync  # pyright: ignore[reportMissingImports]

from sandbox.replay import Replay


class Link(Protocol):
    """One job's line to the engine, from `sandbox/guest.ts`."""

    def ask(self, name: str, payload: str, line: int | None) -> Any: ...
    def print(self, text: str) -> None: ...


@dataclass
class Job:
    link: Link
    filename: str
    folder: str
    replay: Replay | None
    """`None` where Python can be suspended (JSPI)."""
    modules: dict[str, ModuleType] = field(default_factory=dict)
    printed: int = 0

    def take_turn(self) -> None:
        global _current
        _current = self
        sys.modules.update(self.modules)
        os.chdir(self.folder)

    def line(self) -> int | None:
        """The line of the learner's file that is running."""
        frame: FrameType | None = sys._getframe()
        while frame and frame.f_code.co_filename != self.filename:
            frame = frame.f_back
        return frame.f_lineno if frame else None

    def wait_for(self, name: str, payload: str) -> str:
        answer = self.link.ask(name, payload, self.line())
        if self.replay:
            return self.replay.answered(answer)
        self.folder = os.getcwd()
        streams, randomness = (sys.stdout, sys.stderr), random.getstate()
        text: str = run_sync(answer)
        self.take_turn()
        sys.stdout, sys.stderr = streams
        random.setstate(randomness)
        return text


_current: Job


def current() -> Job:
    return _current
