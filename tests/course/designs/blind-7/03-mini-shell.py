import re, shlex
from harness import Task, llm, tools

PROMPT = "Use the shell to answer. Files are very long: find the section header, then print only the lines near it. Reply with only the value."
HELP = "Supported, with no pipes: ls DIR; grep -n [-A N] REGEX [PATH]; sed -n 'START,ENDp' FILE"
TOOLS = [{"type": "function", "function": {"name": "shell", "description": "Run one command in the repository. " + HELP,
    "parameters": {"type": "object", "properties": {"command": {"type": "string"}}, "required": ["command"]}}}]

def shell(line):
    cmd, *words = shlex.split(line)
    after, flags, pos = 0, "", []
    it = iter(words)
    for word in it:
        if word.startswith("-A"):
            after = int(word[2:] or next(it))
        elif word.startswith("-"):
            flags += word
        else:
            pos.append(word)
    if cmd == "ls":
        return tools.call("list_dir", {"path": pos[0] if pos else "."})
    if cmd == "sed":
        a, b = map(int, re.findall(r"\d+", pos[0]))
        return tools.call("read_file", {"path": pos[1], "start": a, "end": b})
    if cmd == "grep":
        out = tools.call("grep", {"pattern": re.escape(pos[0]) if "F" in flags else pos[0], "path": pos[1] if len(pos) > 1 else "."})
        hits = re.findall(r"^([^:\n]+):(\d+):", out, re.M)
        if after and hits:
            return "\n--\n".join(p + "\n" + tools.call("read_file", {"path": p, "start": int(n), "end": int(n) + after}) for p, n in hits[:3])
        return out
    return "ERROR: " + HELP

def execute(name, args):
    try:
        out = shell(args.get("command", ""))
    except (ValueError, IndexError, StopIteration):
        return "ERROR: " + HELP
    return out if len(out) <= 1500 else out[:1500].rsplit("\n", 1)[0] + "\n[output truncated]"


def run(task: Task) -> str:
    messages = [{"role": "system", "content": PROMPT}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        reply = llm.chat(messages, tools=TOOLS)
        if not reply.tool_calls:
            return reply.content or ""
        messages.append(reply.message)
        for call in reply.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": execute(call.name, call.args)})
    return "unknown"
