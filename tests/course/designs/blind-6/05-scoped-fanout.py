import json
import re

from harness import Task, llm, tools

SYSTEM = (
    "You look up values in a code repository with the tools provided. Never guess. "
    "Once you know the value, reply with the bare value and nothing else."
)


import posixpath

schemas = tools.schemas
SKIP = {"doc", "testing"}


def execute(name, args):
    path = posixpath.normpath(str(args.get("path") or ".").lstrip("/") or ".")
    if path.split("/")[0] in SKIP:
        return "ERROR: doc/ and testing/ are out of scope."
    if name != "grep" or path != ".":
        return tools.call(name, args)[:8000]
    out = tools.call(name, args)
    if out.startswith("ERROR:"):
        return out
    lines = out.splitlines()
    if len(lines) > 50:  # capped: look-alikes may have crowded out the real line
        lines = []
        for entry in tools.call("list_dir", {"path": "."}).splitlines():
            if entry.rstrip("/") not in SKIP:
                part = tools.call("grep", {**args, "path": entry.rstrip("/")})
                if not part.startswith("ERROR:"):
                    lines += part.splitlines()
    return "\n".join([l for l in lines if l.split("/")[0] not in SKIP][:50]) or "No matches in project code."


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
