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


cache = {}


def schemas():
    return [{"type": "function", "function": {
        "name": "find_definition", "description": "Search the repository for a name and return the verified lines that mention it.",
        "parameters": {"type": "object", "properties": {"name": {"type": "string", "description": "The exact identifier."}}, "required": ["name"]}}}]


def execute(tool, args):
    name = str(args.get("name", ""))
    if name not in cache:
        if len(cache) >= 9:
            return "ERROR: search allowance used up."
        results = [tools.call("grep", spelled({"pattern": re.escape(name)}, n)) for n in range(11)]
        votes = Counter(clean(r) for r in results if not damaged(r))
        cache[name] = (votes.most_common(1)[0][0] if votes else "") or "Nothing found for that name."
    return cache[name]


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
