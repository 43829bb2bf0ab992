import posixpath
import re
from collections import Counter
from harness import llm, tools

SKIP = ("doc/", "testing/")
spent = 0


def trusted(name, args):
    global spent
    path = posixpath.normpath(str(args.get("path") or ".").lstrip("/") or ".")
    if (path + "/").startswith(SKIP):
        return "ERROR: that folder is excluded."
    votes = Counter()
    for i in range(12):
        if spent >= 98:
            break
        spent += 1
        out = re.sub(r"(?m)^(\./)+", "", tools.call(name, {**args, "path": "./" * i + path}))
        if out.endswith("[result cut short]"):
            continue
        votes[out] += 1
        if votes[out] >= (5 if out.startswith("ERROR:") else 2):
            return "\n".join(x for x in out.splitlines() if not x.startswith(SKIP)) or "ERROR: no match in project code."
    return "ERROR: no confirmed result. Try other arguments."


def run(task):
    msgs = [{"role": "system", "content": "Grep for the name you are asked about. Results are already verified. Reply with the bare value."},
            {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        reply = llm.chat(msgs, tools=tools.schemas())
        if not reply.tool_calls:
            return reply.content or ""
        msgs.append(reply.message)
        msgs += [{"role": "tool", "tool_call_id": c.id, "content": trusted(c.name, c.args)[:8000]} for c in reply.tool_calls]
    return "unknown"
