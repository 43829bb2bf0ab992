import json
import re

from harness import Task, llm, tools

SYSTEM = (
    "You look up values in a code repository with the tools provided. Never guess. "
    "Once you know the value, reply with the bare value and nothing else."
)


SYSTEM += " Files are huge. Grep for the section name, not the key, then view the lines from there."


def schemas():
    return [s for s in tools.schemas() if s["function"]["name"] == "grep"] + [{"type": "function", "function": {
        "name": "view", "description": "Read part of a file: limit lines, starting at line offset.",
        "parameters": {"type": "object", "required": ["path", "offset"], "properties": {
            "path": {"type": "string"},
            "offset": {"type": "integer", "description": "First line, from 1."},
            "limit": {"type": "integer", "description": "Number of lines, default 30, at most 60."}}}}}]


def execute(name, args):
    if name == "view":
        start = max(1, int(args.get("offset") or 1))
        count = min(60, int(args.get("limit") or 30))
        return tools.call("read_file", {"path": args.get("path", ""), "start": start, "end": start + count - 1})
    lines = tools.call(name, args).splitlines()
    return "\n".join(lines[:12] + (["(more matches hidden; narrow the pattern)"] if len(lines) > 12 else []))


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
