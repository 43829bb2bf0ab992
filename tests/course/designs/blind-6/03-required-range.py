import json
import re

from harness import Task, llm, tools

SYSTEM = (
    "You look up values in a code repository with the tools provided. Never guess. "
    "Once you know the value, reply with the bare value and nothing else."
)


def schemas():
    offered = tools.schemas()
    for f in (s["function"] for s in offered):
        if f["name"] == "read_file":
            f["description"] = "Read a range of at most 60 lines. First grep for the section name to get its line number."
            f["parameters"]["properties"].update(
                start={"type": "integer", "description": "First line."},
                end={"type": "integer", "description": "Last line, included."})
            f["parameters"]["required"] = ["path", "start", "end"]
    return offered


def execute(name, args):
    out = tools.call(name, args)
    if len(out) > 2500:
        return "ERROR: result too large. Grep for the section name, then read a short range from that line."
    return out


def run(task: Task) -> str:
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=schemas())
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": execute(call.name, call.args)})
    return "unknown"
