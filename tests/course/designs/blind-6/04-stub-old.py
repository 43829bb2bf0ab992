import json
import re

from harness import Task, llm, tools

SYSTEM = (
    "You look up values in a code repository with the tools provided. Never guess. "
    "Once you know the value, reply with the bare value and nothing else."
)


def run(task):
    messages = [{"role": "system", "content": SYSTEM + " Read each record in full, once."}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""
        fresh = [{"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, c.args)} for c in resp.tool_calls]
        if any(not m["content"].startswith("ERROR:") for m in fresh):
            for m in messages:
                if m["role"] == "tool":
                    m["content"] = "<archived: you read this and followed its pointer>"
        messages += [resp.message, *fresh]
    return ""

