import json
import re

from harness import Task, llm, tools

SYSTEM = (
    "You look up values in a code repository with the tools provided. Never guess. "
    "Once you know the value, reply with the bare value and nothing else."
)


from collections import Counter


def spelled(args, n):
    """The same call, with the path spelled another way."""
    return {**args, "path": "./" * n + (str(args.get("path") or ".").lstrip("/") or ".")}


def damaged(out):
    return out.startswith("ERROR:") or out.rstrip().endswith("[result cut short]")


def clean(out):
    lines = (re.sub(r"^(\./)+", "", l) for l in out.splitlines())
    return "\n".join(l for l in lines if not l.startswith(("doc/", "testing/")))


def run(task):
    quoted = re.search(r"`([\w.-]+)`", task.question)
    name = quoted[1] if quoted else (llm.chat([{"role": "user", "content": "Reply with only the identifier this asks about: " + task.question}]).content or "").strip(" `\n")
    results = [tools.call("grep", spelled({"pattern": re.escape(name)}, n)) for n in range(9)]
    report = "\n\n".join(f"Search {i}:\n{clean(r)[:3000]}" for i, r in enumerate(results, 1) if not damaged(r))
    return llm.chat([
        {"role": "system", "content": "The same search was run several times. Some results are false, and each false one invents its own value. Pick the value that most searches agree on. Reply with only that value."},
        {"role": "user", "content": f"{report}\n\n{task.question}"},
    ]).content or ""

