import json
import re
from harness import llm, tools


def witness(name, i):
    out = tools.call("grep", {"pattern": name, "path": "./" * i + "."})
    if out.startswith("ERROR:") or "[result cut short]" in out:
        return None
    return "\n".join(x for x in out.splitlines() if not re.match(r"(\./)*(doc|testing)/", x))[:5000] or None


def run(task):
    first = llm.chat([{"role": "user", "content": 'Extract the identifier that this question asks about, as JSON {"identifier": "..."}.\n\n' + task.question}],
                     response_format={"type": "json_object"})
    name = json.loads(first.content)["identifier"]
    reports = [r for r in (witness(name, i) for i in range(16)) if r][:9]
    panel = "\n\n".join(f"Search {i}:\n{r}" for i, r in enumerate(reports, 1))
    return llm.chat([
        {"role": "system", "content": "Below are independent runs of one search. Some are false, and each false one invents a different value. "
                                      "The true value is the one reported most often. Reply with that value alone."},
        {"role": "user", "content": f"{panel}\n\n{task.question}"}]).content or ""
