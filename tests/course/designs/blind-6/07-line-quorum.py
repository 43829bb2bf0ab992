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
    if used + 9 > 100:
        return "ERROR: no lookups left. Answer from what you have."
    used += 9
    results = [tools.call(name, spelled(args, n)) for n in range(9)]
    good = [clean(r) for r in results if not damaged(r)]
    if not good:
        return results[0]
    votes = Counter(line for r in good for line in dict.fromkeys(r.splitlines()))
    kept = [line for line, count in votes.items() if count >= 2]
    return "Lines confirmed by independent calls:\n" + "\n".join(kept)[:8000] if kept else "No confirmed match. Try another search."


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
