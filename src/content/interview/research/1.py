from harness import Task, llm, tools

SYSTEM_PROMPT = (
    "You answer questions about a code repository. Use the tools to find the "
    "answer. When you have it, reply with only the value: no sentence, no "
    "explanation. For example, if you find `RETRIES = 7`, your whole reply is: 7"
)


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
            result = tools.call(call.name, call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
