import re
from collections import Counter

from harness import Task, llm, tools


def reliable_grep(pattern: str) -> str:
    """Majority of three, moving on to a narrower pattern if the tool is plainly broken."""
    for variant in (pattern, pattern + r"\s*[=:]", pattern + ".*"):
        samples = [tools.call("grep", {"pattern": variant, "path": "."}) for _ in range(3)]
        best, _ = Counter(samples).most_common(1)[0]
        if not best.startswith("ERROR:") and "[result cut short]" not in best:
            break
    return "\n".join(l for l in best.splitlines() if not l.startswith(("doc/", "testing/")))


def run(task: Task) -> str:
    quoted = re.findall(r"`([^`]+)`", task.question)
    name = quoted[0] if quoted else max(re.findall(r"\w+", task.question), key=len)
    resp = llm.chat(
        [
            {"role": "system", "content": "The lines below won a majority vote and can be relied on. Return the value they give, unadorned."},
            {"role": "user", "content": f"{reliable_grep(name)}\n\n{task.question}"},
        ]
    )
    return resp.content or ""
