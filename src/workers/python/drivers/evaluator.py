"""Calls `evaluate`, which must return one of the problem's verdicts."""

from typing import Any

from sandbox.event_loop import result_of
from sandbox.program import Misshapen, Program


def drive(program: Program, order: dict[str, Any]) -> str:
    verdicts = order["verdicts"]
    *others, last = (f'"{one}"' if isinstance(one, str) else str(one) for one in verdicts)
    wanted = f"{', '.join(others)} or {last}"
    evaluate = program.function("evaluate", order["parameter"], wanted)
    verdict = result_of(evaluate(order["given"]))
    # In Python `1 == True`, so the type counts too.
    if not isinstance(verdict, type(verdicts[0])) or verdict not in verdicts:
        raise Misshapen(f"`evaluate` must return {wanted}, but it returned {verdict!r:.80}.", evaluate)
    return str(verdicts[verdicts.index(verdict)])
