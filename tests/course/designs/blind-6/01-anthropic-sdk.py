import json
import re

from harness import Task, llm, tools

SYSTEM = (
    "You look up values in a code repository with the tools provided. Never guess. "
    "Once you know the value, reply with the bare value and nothing else."
)


def run(task):
    from anthropic import Anthropic

    client = Anthropic()
    specs = [
        {"name": f["name"], "description": f["description"], "input_schema": f["parameters"]}
        for f in (s["function"] for s in tools.schemas())
    ]
    history = [{"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        msg = client.messages.create(model="claude-sonnet-4-5", max_tokens=500, system=SYSTEM, tools=specs, messages=history)
        uses = [b for b in msg.content if b.type == "tool_use"]
        if not uses:
            return "".join(b.text for b in msg.content if b.type == "text")
        history.append({"role": "assistant", "content": msg.content})
        history.append({"role": "user", "content": [
            {"type": "tool_result", "tool_use_id": b.id, "content": tools.call(b.name, b.input)} for b in uses
        ]})
    return ""

