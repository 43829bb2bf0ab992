def whole_text(chunks: list[dict]) -> str | None:
    text, finished = "", False
    for chunk in chunks:
        for choice in chunk["choices"]:
            text += choice["delta"].get("content") or ""
            if choice["finish_reason"] == "stop":
                finished = True
    return text if finished else None


STREAM = [
    {"choices": [{"delta": {"content": "It is 10"}, "finish_reason": None}]},
    {"choices": [{"delta": {"content": "4."}, "finish_reason": None}]},
    {"choices": [{"delta": {}, "finish_reason": "stop"}]},
    {"choices": [], "usage": {"total_tokens": 58}},
]
print(whole_text(STREAM[:1]))
print(whole_text(STREAM[:3]))
