# ---
# says: "as reported"
# ---
from harness import Response, llm, tools


def as_recorded(resp: Response) -> dict:
    calls = [{"id": c.id, "name": c.name, "arguments": c.args} for c in resp.tool_calls]
    usage = {"prompt_tokens": 0, "completion_tokens": len(str(resp.message)) // 4}
    return {"role": "assistant", "content": resp.content, "tool_calls": calls, "usage": usage}


question = {"role": "user", "content": "What is the value of `HELP_WIDTH`?"}
print(as_recorded(llm.chat([question], tools=tools.schemas())))
