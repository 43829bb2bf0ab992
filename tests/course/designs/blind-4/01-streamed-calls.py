import json
from harness import llm, tools


def turn(messages):
    text, calls = "", {}
    for chunk in llm.chat(messages, tools=tools.schemas(), stream=True):
        for choice in chunk["choices"]:
            delta = choice.get("delta") or {}
            text += delta.get("content") or ""
            for part in delta.get("tool_calls") or []:
                slot = calls.setdefault(part["index"], {"id": "", "type": "function", "function": {"name": "", "arguments": ""}})
                slot["id"] = part.get("id") or slot["id"]
                for key in ("name", "arguments"):
                    slot["function"][key] += (part.get("function") or {}).get(key) or ""
    return text, list(calls.values())


def run(task):
    messages = [
        {"role": "system", "content": "Find the requested value with the repository tools. Output just that value, no prose."},
        {"role": "user", "content": task.question},
    ]
    for _ in range(task.budget.max_steps):
        text, calls = turn(messages)
        if not calls:
            return text
        messages.append({"role": "assistant", "content": text or None, "tool_calls": calls})
        for c in calls:
            try:
                out = tools.call(c["function"]["name"], json.loads(c["function"]["arguments"] or "{}"))
            except ValueError:
                out = "ERROR: arguments were not valid JSON"
            messages.append({"role": "tool", "tool_call_id": c["id"], "content": out})
    return "unknown"
