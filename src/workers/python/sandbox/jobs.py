"""Where `sandbox/guest.ts` enters Python."""

import contextvars
import importlib
import json
import random
import sys
from contextlib import nullcontext
from types import ModuleType
from typing import Any

import harness
from sandbox import (
    console,
    crashes,
    dates,
    event_loop,
    process_state,
    repeatable_order,
    sleep,
    threads,
    turns,
)
from sandbox.clock import Clock
from sandbox.program import Program
from sandbox.replay import Replay

sleep.attach()
dates.attach()
repeatable_order.attach()
threads.attach()


def _own_harness_module() -> ModuleType:
    """A harness that patches `tools.call` must not patch it for the tasks beside it."""
    module = ModuleType("harness")
    own = {name: type(getattr(harness, name))() for name in ("llm", "tools", "memory", "user")}
    vars(module).update(vars(harness), **own)
    for name, submodule in sys.modules.items():
        if name.startswith("harness."):
            setattr(module, name.removeprefix("harness."), submodule)
    return module


def _drive(order: dict[str, Any], job: turns.Job) -> str:
    try:
        driver = importlib.import_module(f"drivers.{order['driver']}")
        value = driver.drive(Program(order["source"], job.filename), order.get("input"))
        threads.finish()
        return json.dumps({"type": "returned", "value": value}, allow_nan=False)
    except BaseException as error:
        if job.replay and job.replay.unwinding:
            return ""
        if isinstance(error, MemoryError):
            for module in job.modules.values():
                vars(module).clear()
        return json.dumps({"type": "crashed", **crashes.describe(error, job.filename)})


def execute(order_json: str, folder: str, link: turns.Link, replay: Replay | None = None) -> str:
    """Run one job from its start. Returns its ending as JSON."""
    order = json.loads(order_json)
    job = turns.Job(link, order["filename"], folder, replay, {"harness": _own_harness_module()})
    clock = order.get("clock")
    job.sleeps_in_engine = clock == "real"
    job.clock = Clock(clock["secondsPerStep"]) if isinstance(clock, dict) else None
    job.take_turn()
    process_state.restore_clean()
    console.attach()
    # A score must not depend on which tasks ran before.
    random.seed(json.dumps(order.get("input")))
    with replay.play(pins_clock=not job.clock) if replay else nullcontext(), event_loop.own_loops():
        return contextvars.Context().run(_drive, order, job)
