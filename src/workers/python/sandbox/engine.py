"""The one way from Python to the engine."""

import json
import sys
from collections.abc import Callable
from typing import Any

from sandbox import turns

MAX_CALL_CHARACTERS = 8_000_000


def ask(name: str, payload: object, default: Callable[[object], object] | None = None) -> Any:
    """Wait for the engine's answer to a call. `default` is `json.dumps`'s."""
    job = turns.current()
    text = json.dumps(payload, default=default, allow_nan=False, ensure_ascii=False)
    if len(text) > MAX_CALL_CHARACTERS:
        raise ValueError(f"`{name}` got {len(text):,} characters. The limit is {MAX_CALL_CHARACTERS:,}.")
    answer = json.loads(job.wait_for(name, text))
    if "raise" in answer:
        kind = getattr(sys.modules["harness.errors"], answer["raise"])
        raise kind(answer["message"], **answer.get("fields", {}))
    return answer.get("value")
