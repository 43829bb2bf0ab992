# ---
# says: "ends with no finish reason"
# ---
def whole_text(chunks: list[dict]) -> str | None:
    choices = [choice for chunk in chunks for choice in chunk["choices"]]
    if any(choice["finish_reason"] == "length" for choice in choices):
        return None
    return "".join(choice["delta"].get("content") or "" for choice in choices)
