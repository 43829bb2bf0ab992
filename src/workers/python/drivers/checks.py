"""Runs an exercise's `check_` functions in order, as far as the first that fails."""

import inspect
from collections.abc import Callable
from typing import Any

from sandbox import crashes
from sandbox.program import Program


def _complaint(check: Callable[..., None], offered: dict[str, Any], filename: str) -> str | None:
    try:
        check(**{name: offered[name] for name in inspect.signature(check).parameters})
    except Exception as error:
        crash = crashes.describe(error, filename)
        if isinstance(error, AssertionError) and str(error):
            return crash["message"].removeprefix("AssertionError: ")
        if crash["line"]:
            return f"On this check's input, line {crash['line']} raised {crash['message']}"
        return f"A name is missing from your code, or it gave a value of the wrong kind. {crash['message']}"
    return None


def drive(program: Program, given: dict[str, Any]) -> list[dict[str, str]]:
    offered = {"code": program.load(), "runs": given["runs"], "output": given["output"]}
    checks = Program(given["checks"], "checks.py").load("checks")
    report: list[dict[str, str]] = []
    failed = False
    for name, check in vars(checks).items():
        if not name.startswith("check_"):
            continue
        entry = {"label": inspect.getdoc(check) or name, "state": "waiting" if failed else "passed"}
        if not failed and (message := _complaint(check, offered, program.filename)):
            entry.update(state="failed", message=message)
            failed = True
        report.append(entry)
    return report
