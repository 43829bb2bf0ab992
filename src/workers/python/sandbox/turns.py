"""Jobs take turns in one interpreter. This keeps what each of them sees as its own."""

import itertools
import os
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from threading import Thread
from types import FrameType, ModuleType
from typing import Any, Protocol, cast

from pyodide.ffi import run_sync  # pyright: ignore[reportMissingImports]

from sandbox.clock import Clock
from sandbox.loop_switch import on_browsers_loop
from sandbox.process_state import ProcessState
from sandbox.replay import Replay, Unwind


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
    clock: Clock | None = None
    """`None` on the real clock."""
    sleeps_in_engine: bool = False
    chunks: dict[str, int] | None = None
    """How far the latest stream has been read."""
    numbers: Iterator[int] = field(default_factory=itertools.count)
    started_threads: list[Thread] = field(default_factory=list)
    """They have yet to run."""
    running_threads: list[Thread] = field(default_factory=list)
    """Each but the last is waiting."""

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
        if self.replay:
            line = self.line()
            answer = self.replay.answered(payload, line, self.link.ask(name, payload, line))
            if warning := self.replay.warning():
                self.link.print(warning)
            return answer
        self.folder = os.getcwd()
        own = ProcessState()
        with on_browsers_loop():
            answer = run_sync(self.link.ask(name, payload, self.line()))
        self.take_turn()
        own.restore()
        return answer

    def keep_unwinding(self) -> None:
        """For code that catches everything, as a thread does."""
        if self.replay and self.replay.unwinding:
            raise Unwind


# Python is warmed up before its first job.
_current = Job(cast(Link, None), "", "/", None)


def current() -> Job:
    return _current
