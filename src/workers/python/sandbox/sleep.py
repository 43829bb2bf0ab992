"""Where a job's time passes while it does nothing, and where its simulated clock is read."""

import time
from collections.abc import Callable

from sandbox import engine, turns
from sandbox.clock import Clock
from sandbox.loop_switch import on_browsers_loop

_really_sleep = time.sleep
_LONG = 1.0
"""Shorter sleeps are worth no call each: a replay would go through them all."""
_LONGEST = 1e9


def pass_time(seconds: float, really: bool = True) -> None:
    """On the real clock, the event loop's waits take no time: it jumps to the next timer."""
    job = turns.current()
    if not seconds >= 0:
        raise ValueError("sleep length must be non-negative")
    seconds = min(float(seconds), _LONGEST)
    if job.clock:
        job.clock.sleep(seconds)
        engine.report_sleep(at_least=_LONG)
    elif really and job.sleeps_in_engine and seconds >= _LONG:
        # Other jobs go on meanwhile, and the engine does not take the silence for an endless loop.
        engine.ask("clock.sleep", {"seconds": seconds})
    elif really and not (job.replay and job.replay.is_idle):
        with on_browsers_loop():
            _really_sleep(seconds)


def _reading(
    real: Callable[[], float], simulated: Callable[[Clock], float], in_nanoseconds: bool
) -> Callable[[], float]:
    def read() -> float:
        clock = turns.current().clock
        if not clock:
            return real()
        # A loop that only watches the clock must run out of the task's seconds too.
        engine.report_sleep(at_least=_LONG)
        return round(simulated(clock) * 1e9) if in_nanoseconds else simulated(clock)

    return read


def attach() -> None:
    clocks = {"time": Clock.time, "monotonic": Clock.monotonic, "perf_counter": Clock.monotonic}
    for name, simulated in clocks.items():
        for suffix in ("", "_ns"):
            setattr(time, name + suffix, _reading(getattr(time, name + suffix), simulated, bool(suffix)))
