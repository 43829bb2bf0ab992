import json
import re

from harness import Task, llm, tools

SYSTEM = (
    "You look up values in a code repository with the tools provided. Never guess. "
    "Once you know the value, reply with the bare value and nothing else."
)


def run(task):
    visited, tail = [], []
    for _ in range(task.budget.max_steps):
        prompt = task.question
        if len(visited) > 1:
            prompt += "\n\nTrail followed so far: " + " -> ".join(visited) + ". Continue from the latest record; do not go back."
        head = [{"role": "system", "content": SYSTEM + " Read each record whole."}, {"role": "user", "content": prompt}]
        resp = llm.chat(head + tail, tools=tools.schemas(), parallel_tool_calls=False)
        if not resp.tool_calls:
            return resp.content or ""
        tail = [resp.message]
        for c in resp.tool_calls:
            visited.append(str(c.args.get("path")))
            tail.append({"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, c.args)})
    return ""

