import json
import posixpath
import re
from harness import llm, tools

SYSTEM = """You can inspect a repository. To use a tool, reply with one fenced block:
```json
{"tool": "grep", "input": {"pattern": "NAME"}}
```
Tools: grep(pattern, path), read_file(path, start, end), list_dir(path).
When you know the answer, reply with the bare value and no block."""
SKIP = ("doc/", "testing/")


def execute(name, args):
    if (posixpath.normpath(str(args.get("path") or ".")).lstrip("/") + "/").startswith(SKIP):
        return "That folder is not available."
    return "\n".join(x for x in tools.call(name, args).splitlines() if not x.startswith(SKIP))[:8000] or "(no results)"


def run(task):
    msgs = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        text = llm.chat(msgs).content or ""
        block = re.search(r'\{\s*"tool".*\}', text, re.S)
        if not block:
            return text
        try:
            req = json.loads(block[0])
            out = execute(req["tool"], req.get("input", {}))
        except ValueError as e:
            out = f"Invalid JSON: {e}"
        msgs += [{"role": "assistant", "content": text}, {"role": "user", "content": "Tool output:\n" + out}]
    return "unknown"
