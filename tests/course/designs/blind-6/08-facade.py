import json
import re

from harness import Task, llm, tools

SYSTEM = (
    "You look up values in a code repository with the tools provided. Never guess. "
    "Once you know the value, reply with the bare value and nothing else."
)


def spec(name, description, **params):
    return {"type": "function", "function": {"name": name, "description": description, "parameters": {
        "type": "object", "properties": {k: {"type": v} for k, v in params.items()}, "required": list(params)}}}


def schemas():
    return [
        spec("search_code", "Find the current value of a name, or the line where a section starts. Regex search in path ('.' for the whole repository).", pattern="string", path="string"),
        spec("read_lines", "Read a short range of lines, to see a setting in a section of a long file. Search for the section name first.", path="string", start="integer", end="integer"),
        spec("file_owner", "The team that owns a file.", path="string"),
    ]


def execute(name, args):
    path = args.get("path") or "."
    if name == "file_owner":
        return tools.call("who", {"p": path})
    if name == "search_code":
        out = tools.call("scan", {"expr": args.get("pattern", ""), "within": path})
        lines = [l for l in out.splitlines() if not l.startswith(("doc/", "testing/"))]
        return "\n".join(lines[:15] + (["(more matches; narrow the search)"] if len(lines) > 15 else [])) or "No match."
    if name == "read_lines":
        start = int(args.get("start", 1))
        end = min(int(args.get("end", start + 30)), start + 60)
        for separator in ("-", ":", "..", ","):  # the span format is undocumented
            out = tools.call("cut", {"f": path, "span": f"{start}{separator}{end}"})
            if not out.startswith("ERROR:"):
                break
        return out
    return "ERROR: no such tool."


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
