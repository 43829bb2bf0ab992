from harness import Response


def as_recorded(resp: Response) -> dict:
    usage = {key: getattr(resp.usage, key) for key in ["prompt_tokens", "completion_tokens"]}
    record = {"role": resp.message["role"], "content": resp.content, "usage": usage}
    for call in resp.tool_calls:
        record.setdefault("tool_calls", []).append({"id": call.id, "name": call.name, "arguments": call.args})
    return record
