from collections import defaultdict
import json

from harness import llm, tools


def collect(chunks):
    """Fold a stream back into one assistant message."""
    text = []
    parts = defaultdict(lambda: {"id": "", "type": "function", "function": {"name": "", "arguments": ""}})
    for chunk in chunks:
        for choice in chunk.get("choices", []):
            delta = choice.get("delta") or {}
            text.append(delta.get("content") or "")
            for piece in delta.get("tool_calls") or []:
                slot = parts[piece["index"]]
                slot["id"] = piece.get("id") or slot["id"]
                for field in ("name", "arguments"):
                    slot["function"][field] += (piece.get("function") or {}).get(field) or ""
    message = {"role": "assistant", "content": "".join(text)}
    if parts:
        message["tool_calls"] = [parts[i] for i in sorted(parts)]
    return message


def run(task):
    log = [{
        "role": "user",
        "content": f"{task.question}\n\nCheck the source with the tools instead of guessing. "
                   "Once you've seen it, write back just the value, no words around it.",
    }]
    for _ in range(task.budget.max_steps):
        message = collect(llm.chat(log, tools=tools.schemas(), stream=True,
                                   stream_options={"include_usage": True}))
        if "tool_calls" not in message:
            return message["content"]
        log.append(message)
        for call in message["tool_calls"]:
            fn = call["function"]
            try:
                args = json.loads(fn["arguments"])
            except ValueError:
                args = {}
            log.append({"role": "tool", "tool_call_id": call["id"],
                        "content": tools.call(fn["name"], args)[:8000]})
    return ""
