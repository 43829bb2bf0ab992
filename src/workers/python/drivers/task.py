"""Calls `run(task)`."""

from typing import Any

from harness import Budget, Task
from sandbox.event_loop import result_of
from sandbox.program import Misshapen, Program


def drive(program: Program, given: dict[str, Any]) -> str:
    run = program.function("run", "task", "the answer as a string")
    budget = given["budget"]
    limits = Budget(budget["maxSteps"], budget["maxTokens"], budget["maxSeconds"], budget.get("maxContext"))
    answer = result_of(run(Task(given["question"], limits, given["session"])))
    if isinstance(answer, str):
        return answer
    if not given["needsAnswer"]:
        return ""
    advice = (
        "Either it reached its end without a `return`, or it returned `resp.content` "
        "from a reply that asked for a tool."
        if answer is None
        else "Return the text itself, such as `resp.content`, or convert it with `str(...)`."
    )
    found = "None" if answer is None else f"a value of type {type(answer).__name__}"
    raise Misshapen(f"`run` must return the answer as a string, but it returned {found}. {advice}", run)
