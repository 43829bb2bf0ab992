"""Synchronous calls without JSPI: stop at an unanswered call, then run again with the answers so far."""

import os
import random
import sys
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from types import CodeType
from typing import Any

_RANDOMNESS = [(os, "urandom"), (random, "_urandom")]
_CLOCKS = [
    (time, name + suffix)
    for name in ("time", "monotonic", "perf_counter", "process_time")
    for suffix in ("", "_ns")
]
# A loop that only watches the clock must run out of time, not memory.
_MAX_READINGS = 100_000
_NOT_THE_LEARNERS = ("/lab/", "/lib/", "<frozen ")
_MONITOR = 4
sys.monitoring.use_tool_id(_MONITOR, "replay")

_NOT_REPEATABLE = (
    "Warning: this harness is not repeatable. This browser cannot pause Python, so your code is run again "
    "after each call, and this time {call} sent something else. It got the first answer. "
    "Keep state inside `run`, not in imported modules or in files outside the working folder.\n"
)


class Unwind(SystemExit):
    """Leaves the learner's code at a call that has no answer yet. asyncio lets only an exit through."""


@dataclass
class Replay:
    """Lasts as long as its job, over all of the job's plays."""

    readings: dict[object, list[Any]] = field(default_factory=dict)
    """By the code that took them: an import reads the clock in the first play alone."""
    payloads: list[int] = field(default_factory=list)
    """The hash of what each call first sent."""
    answers_used: int = 0
    unwinding: bool = False
    changed_call: str | None = None
    warned: bool = False

    @property
    def is_idle(self) -> bool:
        """It repeats what is done, or is on its way out. So a sleep need take no time."""
        return self.answers_used < len(self.payloads) or self.unwinding

    @contextmanager
    def play(self, pins_clock: bool) -> Iterator[None]:
        """While it lasts, the clock repeats itself. A simulated one does so unpinned."""
        self.answers_used, self.unwinding = 0, False
        # An earlier play leaves such coroutines behind, through no fault of the learner's.
        warnings.filterwarnings("ignore", "coroutine .* was never awaited")
        pinned = [*_RANDOMNESS, *(_CLOCKS if pins_clock else [])]
        originals = [(module, name, getattr(module, name)) for module, name in pinned]
        for module, name, original in originals:
            setattr(module, name, self._pinned(name, original))
        try:
            yield
        finally:
            sys.monitoring.set_events(_MONITOR, 0)
            for module, name, original in originals:
                setattr(module, name, original)

    def answered(self, payload: str, line: int | None, answer: str | None) -> str:
        if answer is not None:
            if self.payloads[self.answers_used] != hash(payload):
                self.changed_call = self.changed_call or (f"line {line}" if line else "a call")
            self.answers_used += 1
            return answer
        if self.unwinding:
            _unwind_at_every_line()
        else:
            self.payloads.append(hash(payload))
        self.unwinding = True
        raise Unwind

    def warning(self) -> str | None:
        """Given once, and only when the play has caught up: until then nothing is printed."""
        if self.warned or self.is_idle or not self.changed_call:
            return None
        self.warned = True
        return _NOT_REPEATABLE.format(call=self.changed_call)

    def _pinned(self, name: str, read: Callable[..., Any]) -> Callable[..., Any]:
        earlier: dict[object, Iterator[Any]] = {}

        def pinned(*args: Any) -> Any:
            caller = sys._getframe(1).f_code
            key = (name, args, caller.co_filename, caller.co_qualname)
            readings = self.readings.setdefault(key, [])
            if key not in earlier:
                earlier[key] = iter(readings.copy())
            reading = next(earlier[key], None)
            if reading is None:
                reading = read(*args)
                if len(readings) < _MAX_READINGS and not self.unwinding:
                    readings.append(reading)
            return reading

        return pinned


def _unwind_at_every_line() -> None:
    """A bare `except:` in a loop swallowed `Unwind`, and would go on doing so for ever."""

    def on_line(code: CodeType, _line: int) -> None:
        if not code.co_filename.startswith(_NOT_THE_LEARNERS):
            raise Unwind

    sys.monitoring.register_callback(_MONITOR, sys.monitoring.events.LINE, on_line)
    sys.monitoring.set_events(_MONITOR, sys.monitoring.events.LINE)
