"""Synchronous calls without JSPI: stop at an unanswered call, then run again with the answers so far."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from types import CodeType
from typing import Any

_PINNED = [
    (os, "urandom"),
    *(
        (time, name + suffix)
        for name in ("time", "monotonic", "perf_counter", "process_time")
        for suffix in ("", "_ns")
    ),
]
# A loop that only watches the clock must run out of time, not memory.
_MAX_READINGS = 100_000
_NOT_THE_LEARNERS = ("/lab/", "/lib/", "<frozen ")
_MONITOR = 4
sys.monitoring.use_tool_id(_MONITOR, "replay")


class Unwind(BaseException):
    """Leaves the learner's code at a call that has no answer yet."""


@dataclass
class Replay:
    """Lasts as long as its job, over all of the job's plays."""

    readings: dict[str, list[Any]] = field(default_factory=dict)
    plays: int = 0
    answers_left: int = 0
    unwinding: bool = False

    @contextmanager
    def play(self) -> Iterator[None]:
        """While it lasts, the clock repeats itself and finished sleeps take no time."""
        self.answers_left, self.unwinding = self.plays, False
        self.plays += 1
        originals = [(module, name, getattr(module, name)) for module, name in [*_PINNED, (time, "sleep")]]
        for module, name, original in originals:
            setattr(module, name, self._sleep(original) if name == "sleep" else self._pinned(name, original))
        try:
            yield
        finally:
            sys.monitoring.set_events(_MONITOR, 0)
            for module, name, original in originals:
                setattr(module, name, original)

    def answered(self, answer: str | None) -> str:
        if answer is not None:
            self.answers_left -= 1
            return answer
        if self.unwinding:
            _unwind_at_every_line()
        self.unwinding = True
        raise Unwind

    def _sleep(self, sleep: Callable[[float], None]) -> Callable[[float], None]:
        return lambda seconds: None if self.answers_left or self.unwinding else sleep(seconds)

    def _pinned(self, name: str, read: Callable[..., Any]) -> Callable[..., Any]:
        readings = self.readings.setdefault(name, [])
        earlier = iter(readings.copy())

        def pinned(*args: Any) -> Any:
            reading = next(earlier, None)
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
