import re
import shlex
from harness import llm, tools

HELP = "Supported: `grep -rn REGEX [PATH]`, `cat FILE`, `ls [DIR]`, `sed -n 'A,Bp' FILE`. One command, no pipes, globs or other flags."
SHELL = [{"type": "function", "function": {"name": "shell", "description": "Run a read-only command at the repository root. " + HELP,
    "parameters": {"type": "object", "properties": {"command": {"type": "string"}}, "required": ["command"]}}}]

def sh(command):
    try:
        prog, *rest = shlex.split(command)
        a = [x for x in rest if not x.startswith("-")]
        if prog in ("grep", "rg"):
            return tools.call("grep", {"pattern": a[0].replace("\\|", "|"), "path": a[1] if len(a) > 1 else "."})
        if prog == "cat":
            return "\n".join(tools.call("read_file", {"path": p}) for p in a)
        if prog == "ls":
            return tools.call("list_dir", {"path": a[0] if a else "."})
        if prog == "sed":
            lo, hi = map(int, re.findall(r"\d+", a[0]))
            return tools.call("read_file", {"path": a[1], "start": lo, "end": hi})
    except (ValueError, IndexError):
        pass
    return "ERROR: cannot run that. " + HELP

def run(task):
    log = [{"role": "system", "content": "Use the shell to answer the question about this repository. A file may refer you to another. Finish by replying with only the value."}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        r = llm.chat(log, tools=SHELL)
        if not r.tool_calls:
            return r.content or ""
        log.append(r.message)
        for c in r.tool_calls:
            log.append({"role": "tool", "tool_call_id": c.id, "content": sh(c.args.get("command", ""))[:10000]})
    return ""
