"""Reads one file ten times, and sends it to no model."""

from harness import Task, tools


def run(task: Task) -> str:
    for _ in range(10):
        if tools.call("read_file", {"path": "data.csv"}).startswith("ERROR:"):
            raise ValueError("data.csv was not read.")
    return "unknown"
