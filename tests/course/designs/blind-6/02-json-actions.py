import json
import re

from harness import Task, llm, tools

SYSTEM = (
    "You look up values in a code repository with the tools provided. Never guess. "
    "Once you know the value, reply with the bare value and nothing else."
)


PROMPT = """You find values in a code repository. Each reply is exactly one JSON object, one of:
{"action": "grep", "args": {"pattern": "<regex>", "path": "."}}
{"action": "read_file", "args": {"path": "<file>"}}
{"action": "list_dir", "args": {"path": "<folder>"}}
{"action": "answer", "value": "<bare value>"}
If a result points to another file, follow it. Answer only with a value you have seen."""


def run(task):
    messages = [{"role": "system", "content": PROMPT}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, response_format={"type": "json_object"})
        messages.append(resp.message)
        try:
            step = json.loads(resp.content or "")
            if step["action"] == "answer":
                return str(step["value"])
            out = tools.call(step["action"], step.get("args", {}))
        except (ValueError, KeyError, TypeError):
            out = "ERROR: reply with one of the four JSON objects."
        messages.append({"role": "user", "content": "Result:\n" + out})
    return ""

