"""Treat each spelling of a path as a replica, and do quorum reads."""
from collections import Counter

from harness import llm, tools

RUNBOOK = ("Look up the requested value: grep the whole repo for its name. Tool output has already been "
           "cross-checked, so one clear definition is enough. Final message: the value, nothing around it.")
SKIP = ("doc/", "testing/")


class Quorum:
    def __init__(self):
        self.spent = 0

    def call(self, name, args):
        path = str(args.get("path") or ".").removeprefix("./").lstrip("/") or "."
        if (path + "/").startswith(SKIP):
            return "ERROR: doc/ and testing/ are excluded."
        votes, errors = Counter(), Counter()
        for i in range(14):
            if self.spent >= 96:
                break
            self.spent += 1
            out = tools.call(name, {**args, "path": "./" * i + path})
            if out.startswith("ERROR:"):
                errors[out] += 1
                if not votes and sum(errors.values()) >= 6:
                    return errors.most_common(1)[0][0]
                continue
            if out.rstrip().endswith("[result cut short]"):
                continue
            kept = "\n".join(x for x in out.splitlines() if not x.lstrip("./").startswith(SKIP))
            votes[kept] += 1
            if kept and votes[kept] == 3:
                return kept
        if votes and votes.most_common(1)[0][1] >= 2:
            return votes.most_common(1)[0][0] or "ERROR: nothing outside doc/ and testing/."
        return "ERROR: no quorum. Try a different query."


def run(task):
    q = Quorum()
    msgs = [{"role": "system", "content": RUNBOOK}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        r = llm.chat(msgs, tools=tools.schemas())
        if not r.tool_calls:
            return r.content or ""
        msgs.append(r.message)
        for c in r.tool_calls:
            msgs.append({"role": "tool", "tool_call_id": c.id, "content": q.call(c.name, c.args)[:6000]})
    return ""
