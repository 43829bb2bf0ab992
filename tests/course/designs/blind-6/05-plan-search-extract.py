import json
import re

from harness import Task, llm, tools

SYSTEM = (
    "You look up values in a code repository with the tools provided. Never guess. "
    "Once you know the value, reply with the bare value and nothing else."
)


def ask(system, text):
    return (llm.chat([{"role": "system", "content": system}, {"role": "user", "content": text}]).content or "").strip()


def run(task):
    quoted = re.search(r"`([\w.-]+)`", task.question)
    name = quoted[1] if quoted else ask("Reply with only the identifier that this question asks about.", task.question).strip("`'\"")
    out = tools.call("grep", {"pattern": re.escape(name), "path": "."})
    lines = [l for l in out.splitlines() if not l.startswith(("doc/", "testing/"))]
    return ask("Answer from the search results. Give the bare value, with no other words.", "Search results:\n" + "\n".join(lines) + "\n\n" + task.question)

