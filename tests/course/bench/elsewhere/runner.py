"""Drives an adapter as DolphinBench does: one `work_dir` for all, and a new process for each stage."""

import importlib
import inspect
import json
import sys
import tempfile
from pathlib import Path

import openai

from harness.adapter import Interaction

PERSONAS = ["morgan", "alex"]


def load(config, work_dir):
    for name in ["my_harness", "port"]:
        sys.modules.pop(name, None)
    module, factory = config["adapter"].split(":")
    adapter = getattr(importlib.import_module(module), factory)(config["options"], work_dir)
    # Before Python 3.14, an annotation that names nothing stops the import.
    for defined in vars(sys.modules["my_harness"]).values():
        if getattr(defined, "__module__", None) == "my_harness":
            for function in filter(inspect.isfunction, [defined, *vars(defined).values()]):
                inspect.get_annotations(function, eval_str=True)
    return adapter


def hold(adapter, persona, phase, time, message):
    apps = {"log": []}
    request = Interaction(persona=persona, phase=phase, narrative_time=time, message=message, apps=apps)
    record = adapter.run_interaction(request)
    row = {"messages": record.messages, "duration_ms": 1}
    row["app_calls"] = apps["log"] if record.app_calls is None else record.app_calls
    return {"settings": record.settings, "row": row, "datedMessage": request.dated_message}


def run(files, config):
    folder = Path(tempfile.mkdtemp())
    for name, text in json.loads(files).items():
        (folder / name).write_text(text)
    sys.path.insert(0, str(folder))
    openai.requests.clear()
    config, work_dir = json.loads(config), Path(tempfile.mkdtemp())

    adapter = load(config, work_dir)
    json.dumps(adapter.identity())
    held, checkpoints = [], {}
    for persona in PERSONAS:
        for time in ["2026-03-01T09:00:00+00:00", "2026-03-02T09:00:00+00:00"]:
            held.append(hold(adapter, persona, "ingestion", time, f"The weekly rota: job of {persona}."))
        checkpoints[persona] = json.dumps(adapter.freeze(persona))

    adapter = load(config, work_dir)
    for persona in PERSONAS:
        held.append(hold(adapter, persona, "tests", "2026-09-01", "Email the weekly rota."))
        adapter.verify_checkpoint(persona, json.loads(checkpoints[persona]))

    costs = [load(config, work_dir).total_cost_usd(phase) for phase in ["ingestion", "tests"]]
    return json.dumps({"held": held, "costs": costs, "requests": openai.requests})
