import json
import re

from harness import Task, llm, tools

SYSTEM = (
    "You look up values in a code repository with the tools provided. Never guess. "
    "Once you know the value, reply with the bare value and nothing else."
)


SUBMIT = {"type": "function", "function": {
    "name": "submit_answer", "description": "Finish by handing in the value you found.",
    "parameters": {"type": "object", "properties": {"value": {"type": "string", "description": "The bare value."}}, "required": ["value"]}}}


def run(task):
    messages = [
        {"role": "system", "content": "Investigate the repository, following pointers between files. Call submit_answer once you have seen the value."},
        {"role": "user", "content": task.question},
    ]
    for left in range(task.budget.max_steps, 0, -1):
        choice = "required" if left > 1 else {"type": "function", "function": {"name": "submit_answer"}}
        resp = llm.chat(messages, tools=tools.schemas() + [SUBMIT], tool_choice=choice)
        messages.append(resp.message)
        for c in resp.tool_calls:
            if c.name == "submit_answer":
                return str(c.args.get("value", ""))
            messages.append({"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, c.args)})
    return ""

