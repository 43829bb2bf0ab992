"""Runs an exercise's `check_` functions in order, as far as the first that fails."""

import inspect
from collections.abc import Callable
from functools import partial
from typing import Any

from checking.draw import Draw, smallest_failure
from checking.printing import watch_for_printing
from sandbox import crashes
from sandbox.program import Program


def _error_from(check: Callable[..., None], **given: Draw) -> Exception | None:
    try:
        check(**given)
    except Exception as error:
        return error
    return None


def _explained(error: Exception, printers: list[str], filename: str) -> str:
    crash = crashes.describe(error, filename)
    if isinstance(error, AssertionError) and str(error):
        message = crash["message"].removeprefix("AssertionError: ")
        if len(message) < len(str(error)):
            message += "… (The rest of this message is left out.)"
    elif crash["line"]:
        notes = getattr(error, "__notes__", [])
        return "\n".join([f"On this check's input, line {crash['line']} raised {crash['message']}", *notes])
    else:
        message = (
            f"A name is missing from your code, or it gave a value of the wrong kind. {crash['message']}"
        )
    hints = [
        f"`{name}` printed something, and returned `None`. To hand back a result, use `return`, not `print`."
        for name in printers
    ]
    return "\n".join([*hints, message])


def _complaint(
    check: Callable[..., None], offered: dict[str, Callable[[], Any]], filename: str
) -> str | None:
    wanted = inspect.signature(check).parameters
    ready = partial(check, **{name: offered[name]() for name in wanted if name != "draw"})
    given: dict[str, Draw] = {}
    if "draw" in wanted:
        smallest = smallest_failure(lambda draw: _error_from(ready, draw=draw) is not None, check.__name__)
        if smallest is None:
            return None
        given["draw"] = smallest
    with watch_for_printing(filename) as printers:
        error = _error_from(ready, **given)
    if error is None and given:
        return (
            "Your code failed on an input, then passed on the same one. Does it keep something between calls?"
        )
    return _explained(error, printers, filename) if error else None


def drive(program: Program, given: dict[str, Any]) -> list[dict[str, str]]:
    code = program.load()
    offered = {
        "code": lambda: code,
        "solution": lambda: Program(given["solution"], "solution.py").load("solution"),
        "runs": lambda: given["runs"],
        "output": lambda: given["output"],
    }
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
