"""One `sh` tool, emulated on top of the three repository tools."""
import re
import shlex

from harness import llm, tools

USAGE = ("Supported: `ls [DIR]`, `cat FILE...`, `grep [-i] REGEX [PATH]` (always recursive, extended "
         "regex), `sed -n 'A,Bp' FILE`. One command a call; no pipes, globs or redirects.")
SH = [{"type": "function", "function": {
    "name": "sh",
    "description": "Run a read-only shell command at the repository root. " + USAGE,
    "parameters": {"type": "object", "properties": {"command": {"type": "string"}}, "required": ["command"]},
}}]


def sh(line):
    try:
        prog, *argv = shlex.split(line)
    except ValueError:
        return "sh: cannot parse that. " + USAGE
    if "|" in argv:
        argv = argv[:argv.index("|")]
    flags = [a for a in argv if a.startswith("-")]
    words = [a for a in argv if not a.startswith("-")]
    if prog == "ls":
        return tools.call("list_dir", {"path": words[0] if words else "."})
    if prog == "cat" and words:
        return "\n".join(tools.call("read_file", {"path": w}) for w in words)
    if prog == "grep" and words:
        fold = any("i" in f and not f.startswith("--") for f in flags)
        return tools.call("grep", {"pattern": ("(?i)" if fold else "") + words[0],
                                   "path": words[1] if len(words) > 1 else "."})
    if prog == "sed" and len(words) == 2 and (m := re.fullmatch(r"(\d+),(\d+)p", words[0])):
        return tools.call("read_file", {"path": words[1], "start": int(m[1]), "end": int(m[2])})
    return f"sh: {prog}: not available. " + USAGE


def run(task):
    msgs = [
        {"role": "system", "content": "You're at a terminal inside a checkout. Begin with a grep for the "
         "name in question, and cat any file that the hit sends you on to. At most seven commands. "
         "Finish with a message holding only the value."},
        {"role": "user", "content": task.question},
    ]
    for _ in range(task.budget.max_steps):
        r = llm.chat(msgs, tools=SH)
        if not r.tool_calls:
            return r.content or ""
        msgs.append(r.message)
        for c in r.tool_calls:
            msgs.append({"role": "tool", "tool_call_id": c.id,
                         "content": sh(str(c.args.get("command", "")))[:6000]})
    return ""
