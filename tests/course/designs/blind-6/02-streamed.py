import json
import re

from harness import Task, llm, tools

SYSTEM = (
    "You look up values in a code repository with the tools provided. Never guess. "
    "Once you know the value, reply with the bare value and nothing else."
)


def turn(messages):
    text, calls = "", {}
    for chunk in llm.chat(messages, tools=tools.schemas(), stream=True):
        for choice in chunk["choices"]:
            delta = choice.get("delta") or {}
            text += delta.get("content") or ""
            for part in delta.get("tool_calls") or []:
                call = calls.setdefault(part["index"], {"id": "", "type": "function", "function": {"name": "", "arguments": ""}})
                call["id"] = part.get("id") or call["id"]
                for key in ("name", "arguments"):
                    call["function"][key] += (part.get("function") or {}).get(key) or ""
    return text, list(calls.values())


def run(task):
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        text, calls = turn(messages)
        if not calls:
            return text
        messages.append({"role": "assistant", "content": text or None, "tool_calls": calls})
        for c in calls:
            try:
                out = tools.call(c["function"]["name"], json.loads(c["function"]["arguments"] or "{}"))
            except ValueError:
                out = "ERROR: arguments were not JSON."
            messages.append({"role": "tool", "tool_call_id": c["id"], "content": out})
    return ""

