"""Notices a function that prints its result where it should return it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType


@contextmanager
def watch_for_printing(filename: str) -> Iterator[list[str]]:
    """Yields a list, which names the function if the latest call into the file printed and gave `None`."""
    culprit: list[str] = []
    printed = False

    def watch(frame: FrameType, event: str, value: object) -> None:
        nonlocal printed
        if frame.f_code.co_filename != filename:
            return
        if event == "c_call" and value is print:
            printed = True
        elif event == "return" and frame.f_back and frame.f_back.f_code.co_filename != filename:
            culprit[:] = [frame.f_code.co_name] if printed and value is None else []
            printed = False

    sys.setprofile(watch)
    try:
        yield culprit
    finally:
        sys.setprofile(None)
