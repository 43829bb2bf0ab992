"""Calls `evaluate(trajectory)`."""

from typing import Any

from sandbox.program import Misshapen, Program


def drive(program: Program, trajectory: dict[str, Any]) -> str:
    evaluate = program.function("evaluate", "trajectory", "True or False")
    verdict = evaluate(trajectory)
    if not isinstance(verdict, bool):
        found = f"{verdict!r:.80}"
        raise Misshapen(f"`evaluate` must return True or False, but it returned {found}.", evaluate)
    return str(verdict)
