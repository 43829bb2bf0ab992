from collections import Counter

from harness import Task, llm, tools

PROMPT = (
    "Look up the value that the user names. Search for the name with grep; every result you get has already been "
    "cross-checked, so one sighting of the definition is enough. Reply with the value and not a word more."
)
SKIP = ("doc/", "testing/")


class Quorum:
    """Repeats a call under different spellings of its path until two results agree."""

    def __init__(self):
        self.left = 96

    def call(self, name: str, args: dict) -> str:
        path = str(args.get("path") or ".").lstrip("/") or "."
        if name == "read_file" and path.lstrip("./").startswith(SKIP):
            return "ERROR: docs and tests hold look-alike values. Look elsewhere."
        votes, errors = Counter(), Counter()
        for n in range(12):
            if self.left == 0:
                break
            self.left -= 1
            got = tools.call(name, {**args, "path": "./" * n + path})
            if got.startswith("ERROR:"):
                errors[got] += 1
                if sum(errors.values()) >= 4 and not votes:
                    return errors.most_common(1)[0][0]
                continue
            if got.rstrip().endswith("[result cut short]"):
                continue
            rows = [r.lstrip("./") if name == "grep" else r for r in got.splitlines()]
            kept = "\n".join(r for r in rows if not r.startswith(SKIP))
            votes[kept] += 1
            if votes[kept] >= (2 if kept else 3):
                return kept or "ERROR: matches only in docs and tests."
        return "ERROR: no two attempts agreed. Try a differently worded call."


def run(task: Task) -> str:
    quorum = Quorum()
    messages = [{"role": "system", "content": PROMPT}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for c in resp.tool_calls:
            messages.append({"role": "tool", "tool_call_id": c.id, "content": quorum.call(c.name, c.args)})
    return ""
