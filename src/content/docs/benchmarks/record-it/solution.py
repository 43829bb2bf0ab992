from harness import Response, llm, tools


def as_recorded(resp: Response) -> dict:
    calls = [{"id": c.id, "name": c.name, "arguments": c.args} for c in resp.tool_calls]
    usage = {
        "prompt_tokens": resp.usage.prompt_tokens,
        "completion_tokens": resp.usage.completion_tokens,
    }
    return {"role": "assistant", "content": resp.content, "tool_calls": calls, "usage": usage}


question = {"role": "user", "content": "What is the value of `HELP_WIDTH`?"}
print(as_recorded(llm.chat([question], tools=tools.schemas())))
