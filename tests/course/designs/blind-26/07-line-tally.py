import re
from collections import Counter

from harness import Task, llm, tools

ROLLS = 14


def one_shot(text: str) -> str:
    return (llm.chat([{"role": "user", "content": text}], temperature=0).content or "").strip()


def tally(name: str) -> Counter:
    counts = Counter()
    for n in range(ROLLS):
        result = tools.call("grep", {"pattern": name, "path": "./" * n + "."})
        if result.startswith("ERROR:") or "[result cut short]" in result:
            continue
        rows = {row.lstrip("./") for row in result.splitlines()}
        counts.update(r for r in sorted(rows) if name in r and not r.startswith(("doc/", "testing/")))
    return counts


def run(task: Task) -> str:
    said = one_shot(
        "Which identifier should I search the code for to answer the question below? "
        f"Write the identifier only, spelled as in the question.\n\n{task.question}"
    )
    words = re.findall(r"[A-Za-z_][\w-]*", said)
    name = words[-1] if words else said

    counts = tally(name)
    rows = [(row, n) for row, n in counts.most_common(20) if n >= 2] or counts.most_common(20)
    table = "\n".join(f"seen {n}x  {row}" for row, n in rows)
    return one_shot(
        f"I ran the same search {ROLLS} times through a flaky tool that sometimes invents lines. Real lines "
        f"recur; invented ones rarely do.\n\n{table}\n\n{task.question}\n"
        "Go with the defining line that was seen most often, and write nothing except its value."
    )
