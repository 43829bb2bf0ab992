"""Where a job's time passes while it does nothing."""

import time

from sandbox import turns
from sandbox.loop_switch import on_browsers_loop

_really_sleep = time.sleep


def pass_time(seconds: float, really: bool = True) -> None:
    """The event loop's waits are not real: its clock jumps to the next timer."""
    replay = turns.current().replay
    if really and not (replay and replay.is_idle):
        with on_browsers_loop():
            _really_sleep(seconds)
