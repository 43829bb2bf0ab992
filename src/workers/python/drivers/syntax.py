"""Compiles a file without running it."""

from sandbox.crashes import syntax_message
from sandbox.program import Program


def drive(program: Program, _given: None) -> dict[str, int | str] | None:
    try:
        program.compile()
    except SyntaxError as error:
        return {"line": error.lineno or 1, "column": error.offset or 1, "message": syntax_message(error)}
    return None
