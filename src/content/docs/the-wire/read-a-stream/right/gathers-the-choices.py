def whole_text(chunks: list[dict]) -> str | None:
    choices = [chunk["choices"][0] for chunk in chunks if chunk["choices"]]
    if choices and choices[-1]["finish_reason"] == "stop":
        return "".join(filter(None, (choice["delta"].get("content") for choice in choices)))
