import json
import re

from harness import Task, llm, tools

SYSTEM = (
    "You look up values in a code repository with the tools provided. Never guess. "
    "Once you know the value, reply with the bare value and nothing else."
)


SYSTEM += " Every section has the same keys, so search for the name of the section."


def schemas():
    return [{"type": "function", "function": {
        "name": "grep", "description": "Regex search. Shows each match and the lines after it, like grep -A.",
        "parameters": {"type": "object", "required": ["pattern"], "properties": {
            "pattern": {"type": "string"}, "path": {"type": "string"},
            "after": {"type": "integer", "description": "Lines shown after each match. Default 25."}}}}}]


def execute(name, args):
    out = tools.call("grep", {"pattern": args.get("pattern", ""), "path": args.get("path") or "."})
    hits = re.findall(r"^([^:\n]+):(\d+):", out, re.M)
    if not hits:
        return out
    if len(hits) > 3:
        return "\n".join(out.splitlines()[:8]) + "\nToo many matches to show context. Search for the exact section heading."
    after = min(60, int(args.get("after") or 25))
    return "\n".join(
        f"==> {path} <==\n" + tools.call("read_file", {"path": path, "start": int(n), "end": int(n) + after})
        for path, n in hits
    )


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
