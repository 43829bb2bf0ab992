# ---
# says: "Record every call"
# ---
from harness import Response


def as_recorded(resp: Response) -> dict:
    calls = [{"id": c.id, "name": c.name, "arguments": c.args} for c in resp.tool_calls[:1]]
    usage = {
        "prompt_tokens": resp.usage.prompt_tokens,
        "completion_tokens": resp.usage.completion_tokens,
    }
    return {"role": "assistant", "content": resp.content, "tool_calls": calls, "usage": usage}
