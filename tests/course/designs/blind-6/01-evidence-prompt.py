import json
import re

from harness import Task, llm, tools

SYSTEM = (
    "You look up values in a code repository with the tools provided. Never guess. "
    "Once you know the value, reply with the bare value and nothing else."
)


def run(task):
    evidence = []
    for _ in range(task.budget.max_steps):
        prompt = task.question
        if evidence:
            prompt += "\n\nLookups already made (do not repeat them):\n" + "\n".join(evidence)
        resp = llm.chat([{"role": "system", "content": SYSTEM}, {"role": "user", "content": prompt}], tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""
        for c in resp.tool_calls:
            evidence.append(f"<lookup>\n{c.name} {json.dumps(c.args)}\n{tools.call(c.name, c.args)}\n</lookup>")
    return ""

