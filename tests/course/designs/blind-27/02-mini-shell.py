# One tool, because that's how I'd do it at a terminal.
import shlex

from harness import llm, tools

HELP = "supported: grep PATTERN [PATH] (recursive, extended regex) | cat FILE | ls [DIR]. One command, no pipes."
SH = [{"type": "function", "function": {
    "name": "sh", "description": "Run a command at the repo root. " + HELP,
    "parameters": {"type": "object", "properties": {"command": {"type": "string"}}, "required": ["command"]}}}]


def sh(line):
    try:
        prog, *words = shlex.split(line)
    except ValueError:
        return "sh: syntax error. " + HELP
    if any(w in ("|", "&&", ";") for w in words):
        return "sh: " + HELP
    ops = [w for w in words if not w.startswith("-")]
    if prog in ("grep", "rg", "egrep") and ops:
        pattern = ops[0].replace("\\|", "|")
        return "\n".join(tools.call("grep", {"pattern": pattern, "path": p}) for p in ops[1:] or ["."])
    if prog == "cat" and ops:
        return "\n".join(tools.call("read_file", {"path": p}) for p in ops)
    if prog == "ls":
        return tools.call("list_dir", {"path": ops[0] if ops else "."})
    return "sh: " + HELP


def run(task):
    m = [{"role": "system", "content": "You have a restricted shell in a checkout. grep for what's asked; if the hit "
          "points somewhere else, cat that file, and so on. Finish by printing the value only. No prose."},
         {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        r = llm.chat(m, tools=SH)
        if not r.tool_calls:
            return r.content or ""
        m.append(r.message)
        for c in r.tool_calls:
            m.append({"role": "tool", "tool_call_id": c.id, "content": sh(c.args.get("command", ""))[:6000]})
    return ""
