# ---
# says: "list index out of range"
# ---
def whole_text(chunks: list[dict]) -> str | None:
    text = ""
    for chunk in chunks:
        text += chunk["choices"][0]["delta"].get("content", "")
    return text


STREAM = [
    {"choices": [{"delta": {"content": "It is 10"}, "finish_reason": None}]},
    {"choices": [{"delta": {"content": "4."}, "finish_reason": None}]},
    {"choices": [{"delta": {}, "finish_reason": "stop"}]},
    {"choices": [], "usage": {"total_tokens": 58}},
]
print(whole_text(STREAM[:1]))
print(whole_text(STREAM[:3]))
