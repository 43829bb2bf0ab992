from harness import Task, llm, tools

SYSTEM_PROMPT = (
    "You answer questions about a code repository. Use the tools to find the "
    "answer. When you have it, reply with only the value: no sentence, no "
    "explanation. For example, if you find `RETRIES = 7`, your whole reply is: 7"
)

LOOK_ALIKE_FOLDERS = ("doc/", "testing/")


def call_tool(name: str, args: dict) -> str:
    # Whatever this returns, the model believes.
    result = tools.call(name, args)
    if name != "grep":
        return result
    # Each line of a search result starts with the path of its file.
    kept = [line for line in result.splitlines() if not line.startswith(LOOK_ALIKE_FOLDERS)]
    return "\n".join(kept) or "ERROR: no match outside doc/ and testing/."


def run(task: Task) -> str:
    messages: list[dict] = [
        {"role": "system", "content": SYSTEM_PROMPT},
        {"role": "user", "content": task.question},
    ]
    while True:
        resp = llm.chat(messages, tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""

        messages.append(resp.message)
        for call in resp.tool_calls:
            result = call_tool(call.name, call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
