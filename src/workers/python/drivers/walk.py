"""Calls `run(task)`, and notes what `messages` holds after each of its statements."""

import ast
import json
import sys
from types import FrameType
from typing import Any

from drivers import task
from sandbox.program import Program


def _spans(source: str) -> dict[int, tuple[int, int]]:
    """The first and last line of the statement that each line is in. A block's is its header."""
    spans: dict[int, tuple[int, int]] = {}
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.stmt):
            body = getattr(node, "body", None)
            last = node.lineno if body else node.end_lineno or node.lineno
            spans.update(dict.fromkeys(range(node.lineno, last + 1), (node.lineno, last)))
    return spans


def drive(program: Program, given: dict[str, Any]) -> dict[str, Any]:
    spans = _spans(program.source)
    places: dict[str, int] = {}
    frames: list[dict[str, Any]] = []
    running: tuple[int, int] | None = None

    def watch(frame: FrameType, event: str, _value: object) -> Any:
        nonlocal running
        if (frame.f_code.co_filename, frame.f_code.co_name) != (program.filename, "run"):
            return None
        starting = spans.get(frame.f_lineno) if event == "line" else None
        if running and running != starting:
            texts = [json.dumps(message) for message in frame.f_locals.get("messages", [])]
            messages = [places.setdefault(text, len(places)) for text in texts]
            frames.append({"first": running[0], "last": running[1], "messages": messages})
        running = starting
        return watch

    sys.settrace(watch)
    try:
        task.drive(program, given)
    finally:
        sys.settrace(None)
    return {"messages": [json.loads(text) for text in places], "frames": frames}
