import json
from collections import defaultdict

from harness import llm, tools


def collect(chunks):
    text = []
    calls = defaultdict(lambda: {"id": "", "type": "function", "function": {"name": "", "arguments": ""}})
    for chunk in chunks:
        for choice in chunk.get("choices") or []:
            delta = choice.get("delta") or {}
            text.append(delta.get("content") or "")
            for piece in delta.get("tool_calls") or []:
                slot = calls[piece["index"]]
                slot["id"] = piece.get("id") or slot["id"]
                for key in ("name", "arguments"):
                    slot["function"][key] += (piece.get("function") or {}).get(key) or ""
    return "".join(text), [calls[i] for i in sorted(calls)]


def run(task):
    chat = [
        {"role": "system", "content": "You're the assistant in an editor's hover tooltip. Look the symbol up in the "
                                      "workspace with your tools. The tooltip has room for just the value, so "
                                      "that is all your answer should contain."},
        {"role": "user", "content": task.question},
    ]
    for _ in range(task.budget.max_steps):
        text, calls = collect(llm.chat(chat, tools=tools.schemas(), stream=True,
                                       stream_options={"include_usage": True}))
        if not calls:
            return text
        chat.append({"role": "assistant", "content": text or None, "tool_calls": calls})
        for c in calls:
            try:
                out = tools.call(c["function"]["name"], json.loads(c["function"]["arguments"] or "{}"))
            except json.JSONDecodeError:
                out = "Those arguments were not JSON. Send the call again."
            chat.append({"role": "tool", "tool_call_id": c["id"], "content": out[:8000]})
    return ""
