"""Runs a lesson's cell from top to bottom."""

from sandbox.program import Program


def drive(program: Program, _given: None) -> None:
    program.load("__main__")
