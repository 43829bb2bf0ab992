import json
import re

from harness import Task, llm, tools

SYSTEM = (
    "You look up values in a code repository with the tools provided. Never guess. "
    "Once you know the value, reply with the bare value and nothing else."
)


import shlex


def schemas():
    return [{"type": "function", "function": {
        "name": "bash",
        "description": "Run one command in the repository. No pipes. Only: ls [DIR]; grep -rn REGEX [PATH]; sed -n START,ENDp FILE; cat FILE.",
        "parameters": {"type": "object", "properties": {"command": {"type": "string"}}, "required": ["command"]}}}]


def translate(command):
    words = shlex.split(command)
    if {"|", "&&", ";"} & set(words):
        raise ValueError("one command at a time, no pipes")
    rest = [w for w in words[1:] if not w.startswith("-")]
    if words[0] == "ls":
        return "list_dir", {"path": rest[0] if rest else "."}
    if words[0] == "grep":
        if any(re.match(r"-[a-zA-Z]*[ABC]", w) for w in words[1:]):
            raise ValueError("no context flags; use sed -n to read lines")
        return "grep", {"pattern": rest[0], "path": rest[1] if len(rest) > 1 else "."}
    if words[0] == "cat":
        return "read_file", {"path": rest[0]}
    if words[0] == "sed":
        start, end = rest[0].rstrip("p").split(",")
        return "read_file", {"path": rest[1], "start": int(start), "end": int(end)}
    raise ValueError("only ls, grep, sed and cat exist")


HIDDEN = re.compile(r"(\./|/)*(doc|testing)(/|$)")


def execute(name, args):
    try:
        tool, real = translate(args.get("command", ""))
    except (ValueError, IndexError) as error:
        return f"ERROR: {error}"
    if HIDDEN.match(real["path"]):
        return "ERROR: that folder holds examples only."
    kept = [line for line in tools.call(tool, real).splitlines() if not HIDDEN.match(line)]
    return "\n".join(kept)[:6000] or "(no output)"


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
