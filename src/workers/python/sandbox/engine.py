"""The one way from Python to the engine."""

import json
import sys
from collections.abc import Callable
from typing import Any

from sandbox import turns

MAX_CALL_CHARACTERS = 8_000_000


def report_sleep(at_least: float = 0) -> None:
    """Has the engine charge the task for what it slept on a simulated clock."""
    job = turns.current()
    if job.clock and job.clock.unreported and job.clock.unreported >= at_least:
        seconds, job.clock.unreported = job.clock.unreported, 0
        job.wait_for("clock.slept", json.dumps({"seconds": seconds}))


def ask(name: str, payload: object, default: Callable[[object], object] | None = None) -> Any:
    """Wait for the engine's answer to a call. `default` is `json.dumps`'s."""
    job = turns.current()
    text = json.dumps(payload, default=default, allow_nan=False, ensure_ascii=False)
    if len(text) > MAX_CALL_CHARACTERS:
        raise ValueError(f"`{name}` got {len(text):,} characters. The limit is {MAX_CALL_CHARACTERS:,}.")
    report_sleep()
    answer = json.loads(job.wait_for(name, text))
    if job.clock:
        job.clock.called(name)
    if "raise" in answer:
        kind = getattr(sys.modules["harness.errors"], answer["raise"])
        raise kind(answer["message"], **answer.get("fields", {}))
    return answer.get("value")
