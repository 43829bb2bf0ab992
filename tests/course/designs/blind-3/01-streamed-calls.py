import json
from harness import llm, tools


def turn(messages):
    text, calls = "", {}
    for chunk in llm.chat(messages, tools=tools.schemas(), stream=True):
        for choice in chunk["choices"]:
            delta = choice.get("delta") or {}
            text += delta.get("content") or ""
            for piece in delta.get("tool_calls") or []:
                call = calls.setdefault(piece["index"], {"id": "", "type": "function", "function": {"name": "", "arguments": ""}})
                call["id"] = piece.get("id") or call["id"]
                for field in ("name", "arguments"):
                    call["function"][field] += (piece.get("function") or {}).get(field) or ""
    return text, list(calls.values())


def run(task):
    messages = [{"role": "system", "content": "Search the repo for what is asked. A script reads your final reply, so it must be the value alone."},
                {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        text, calls = turn(messages)
        if not calls:
            return text
        messages.append({"role": "assistant", "content": text or None, "tool_calls": calls})
        for call in calls:
            try:
                out = tools.call(call["function"]["name"], json.loads(call["function"]["arguments"] or "{}"))
            except ValueError:
                out = "ERROR: the arguments were not JSON"
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": out[:8000]})
    return ""
