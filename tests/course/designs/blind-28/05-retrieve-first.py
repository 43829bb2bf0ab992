import re

from harness import llm, tools


def say(prompt):
    return (llm.chat([{"role": "user", "content": prompt}], temperature=0).content or "").strip()


def evidence(name):
    query = {"pattern": re.escape(name)}
    rows = tools.call("grep", {**query, "path": "."}).splitlines()
    if len(rows) > 50:  # capped: go through the top level piece by piece
        roots = [r for r in tools.call("list_dir", {"path": "."}).splitlines() if r not in ("doc/", "testing/")]
        rows = [l for r in roots[:40] for l in tools.call("grep", {**query, "path": r.rstrip("/")}).splitlines()]
    return [r for r in rows if not r.startswith(("doc/", "testing/", "ERROR:"))]


def run(task):
    quoted = re.findall(r"`([^`]+)`", task.question)
    rows = evidence(quoted[0]) if quoted else []
    if not rows:
        name = say("Name the identifier to search for, with no other words:\n" + task.question)
        rows = evidence(name.strip("`'\". "))
    listing = "\n".join(rows[:60])
    return say(f"Search hits from the live code (path:line:text):\n{listing}\n\n{task.question}\n"
               "Give me the assigned value by itself: no name, no trailing comment.")
