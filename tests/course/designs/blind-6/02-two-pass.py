import json
import re

from harness import Task, llm, tools

SYSTEM = (
    "You look up values in a code repository with the tools provided. Never guess. "
    "Once you know the value, reply with the bare value and nothing else."
)


def run(task):
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.question}]
    resp = llm.chat(messages, tools=tools.schemas())
    if not resp.tool_calls:
        return resp.content or ""
    messages.append(resp.message)
    for c in resp.tool_calls:
        messages.append({"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, c.args)})
    return llm.chat(messages, tools=tools.schemas(), tool_choice="none").content or ""

