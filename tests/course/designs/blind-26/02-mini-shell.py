"""One `sh` tool. The commands are emulated on top of the repository tools."""
import re
import shlex

from harness import llm, tools

USAGE = "ls [DIR] | cat FILE | grep PATTERN [PATH] | sed -n 'A,Bp' FILE"
SH = {
    "type": "function",
    "function": {
        "name": "sh",
        "description": "Run one read-only command at the repository root. No pipes, no globs. Available: "
        "`ls [DIR]`, `cat FILE`, `grep PATTERN [PATH]` (always recursive, extended regex), `sed -n 'A,Bp' FILE`.",
        "parameters": {"type": "object", "properties": {"line": {"type": "string"}}, "required": ["line"]},
    },
}


def sh(line):
    try:
        words = shlex.split(line)
    except ValueError as e:
        return f"sh: {e}"
    if not words or {"|", "&&", ";"} & set(words):
        return "sh: one simple command at a time: " + USAGE
    prog, rest = words[0], [w for w in words[1:] if not w.startswith("-")]
    if prog == "ls":
        return tools.call("list_dir", {"path": rest[0] if rest else "."})
    if prog == "cat" and rest:
        return "\n".join(tools.call("read_file", {"path": p}) for p in rest)
    if prog in ("grep", "rg") and rest:
        return tools.call("grep", {"pattern": rest[0], "path": rest[1] if len(rest) > 1 else "."})
    if prog == "sed" and len(rest) == 2:
        span = re.fullmatch(r"(\d+),(\d+)p", rest[0])
        if span:
            return tools.call("read_file", {"path": rest[1], "start": int(span[1]), "end": int(span[2])})
    return f"sh: {prog}: unsupported. Try: {USAGE}"


def run(task):
    msgs = [
        {
            "role": "system",
            "content": "You have a tiny shell in a checkout. Find the value the user wants, chasing references "
            "from file to file where needed. You get few turns, so start with grep. Sign off with the value only.",
        },
        {"role": "user", "content": task.question},
    ]
    for _ in range(task.budget.max_steps):
        out = llm.chat(msgs, tools=[SH])
        if not out.tool_calls:
            return out.content or ""
        msgs.append(out.message)
        for c in out.tool_calls:
            line = str(c.args.get("line", ""))
            msgs.append({"role": "tool", "tool_call_id": c.id, "content": f"$ {line}\n{sh(line)[:10000]}"})
    return ""
