import shlex
from harness import llm, tools


def spec(name, about, **params):
    props = {key: {"type": kind} for key, kind in params.items()}
    return {"type": "function", "function": {"name": name, "description": about,
            "parameters": {"type": "object", "properties": props, "required": list(props)}}}


SH = spec("sh", "A tiny read-only shell. Only: rg REGEX [PATH] | cat FILE | ls [DIR]. One command a call; no flags, pipes or globs. Quote the regex.", command="string")


def shell(command):
    try:
        words = [word for word in shlex.split(command) if not word.startswith("-")]
    except ValueError as error:
        return f"sh: {error}"
    match words:
        case ["rg" | "grep", pattern, *where]:
            return tools.call("grep", {"pattern": pattern, "path": where[0] if where else "."})
        case ["cat", path]:
            return tools.call("read_file", {"path": path})
        case ["ls", *where]:
            return tools.call("list_dir", {"path": where[0] if where else "."})
    return "sh: usage: rg REGEX [PATH], cat FILE, ls [DIR]"


def run(task):
    messages = [{"role": "system", "content": "You are at the root of a repo. Find the value, following any pointers to other files. End with the value alone."},
                {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=[SH])
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            out = shell(str(call.args.get("command", "")))
            if len(out) > 6000:
                out = out[:6000] + "\n[too long: use rg on this file]"
            messages.append({"role": "tool", "tool_call_id": call.id, "content": out})
    return ""
