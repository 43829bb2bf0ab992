import json
import re

from harness import Task, llm, tools

SYSTEM = (
    "You look up values in a code repository with the tools provided. Never guess. "
    "Once you know the value, reply with the bare value and nothing else."
)


from collections import Counter


def spelled(args, n):
    """The same call, with the path spelled another way."""
    return {**args, "path": "./" * n + (str(args.get("path") or ".").lstrip("/") or ".")}


def damaged(out):
    return out.startswith("ERROR:") or out.rstrip().endswith("[result cut short]")


def clean(out):
    lines = (re.sub(r"^(\./)+", "", l) for l in out.splitlines())
    return "\n".join(l for l in lines if not l.startswith(("doc/", "testing/")))


schemas = tools.schemas
used = 0


def execute(name, args):
    global used
    seen, error = set(), "ERROR: could not confirm this result; try a different query."
    for n in range(9):
        if used >= 98:
            break
        used += 1
        out = tools.call(name, spelled(args, n))
        if damaged(out):
            if out.startswith("ERROR:") and not seen:
                error = out
            continue
        out = clean(out)
        if out in seen:
            return out[:8000] or "No match outside doc/ and testing/."
        seen.add(out)
    return error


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
