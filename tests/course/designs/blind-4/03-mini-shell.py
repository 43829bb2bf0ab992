import re
import shlex
from harness import llm, tools

SH = [{"type": "function", "function": {"name": "sh", "description":
       "A tiny shell, no pipes. Only these forms work:\ngrep [-A N] 'REGEX' [PATH]\nsed -n 'FIRST,LASTp' FILE\nls [DIR]\nOutput is cut at 40 lines.",
       "parameters": {"type": "object", "properties": {"command": {"type": "string"}}, "required": ["command"]}}}]


def shell(command):
    after = re.search(r"\s-A\s*(\d+)", command)
    words = [w for w in shlex.split(re.sub(r"\s-A\s*\d+", "", command)) if not w.startswith("-")]
    if words[0] == "ls":
        return tools.call("list_dir", {"path": (words[1:] or ["."])[0]})
    if words[0] == "sed":
        first, last = map(int, re.findall(r"\d+", words[1]))
        return tools.call("read_file", {"path": words[2], "start": first, "end": last})
    if words[0] != "grep":
        return "command not found; use grep, sed or ls"
    out = tools.call("grep", {"pattern": words[1], "path": (words[2:] or ["."])[0]})
    hits = re.findall(r"^([^:\n]+):(\d+):", out, re.M)
    if not after or not 0 < len(hits) <= 3:
        return out
    return "\n".join(f"==> {p} <==\n" + tools.call("read_file", {"path": p, "start": int(n), "end": int(n) + int(after[1])}) for p, n in hits)


def run(task):
    msgs = [{"role": "system", "content": "Find a setting in a very long file. Keys repeat in each section, so grep for the section, then print the lines under it. Answer with the bare value."},
            {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        reply = llm.chat(msgs, tools=SH)
        if not reply.tool_calls:
            return reply.content or ""
        msgs.append(reply.message)
        for c in reply.tool_calls:
            try:
                lines = shell(c.args.get("command", "")).splitlines()
            except (ValueError, IndexError):
                lines = ["bad usage; see the tool's description"]
            msgs.append({"role": "tool", "tool_call_id": c.id, "content": "\n".join(lines[:40] + ["[cut]"] * (len(lines) > 40))})
    return "unknown"
