"""Each case waits in one way, and gives the seconds that passed on every clock."""

import asyncio
import threading
import time
from datetime import datetime

from harness import llm


def polls():
    deadline = time.monotonic() + 5
    while time.monotonic() < deadline:
        time.sleep(0.01)


def watches():
    deadline = time.time() + 5
    while time.time() < deadline:
        pass


async def side_by_side():
    await asyncio.gather(asyncio.sleep(5), asyncio.sleep(3))


def for_ever():
    while True:
        time.sleep(7)


CASES = {
    "sleep": lambda: time.sleep(5),
    "poll": polls,
    "watch": watches,
    "asyncio": lambda: asyncio.run(side_by_side()),
    "event": lambda: threading.Event().wait(5),
    "for ever": for_ever,
}


def readings():
    return [time.time(), time.monotonic(), time.perf_counter_ns() / 1e9, datetime.now().timestamp()]


def run(task):
    before = readings()
    CASES[task.question]()
    llm.chat([{"role": "user", "content": datetime.now().isoformat()}])
    return " ".join(f"{after - start:.0f}" for start, after in zip(before, readings(), strict=True))
