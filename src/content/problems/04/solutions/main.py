from harness import Task, llm, tools

SYSTEM_PROMPT = (
    "You answer questions about a code repository. Use the tools to find the "
    "answer. When you have it, reply with only the value: no sentence, no "
    "explanation. For example, if you find `RETRIES = 7`, your whole reply is: 7"
)


def shrink_results(messages: list[dict]) -> None:
    """Swap the text of each result for a stub. The message stays, because its call needs an answer."""
    for message in messages:
        if message["role"] == "tool":
            message["content"] = "[Already read. Removed to save space.]"


def run(task: Task) -> str:
    messages: list[dict] = [
        {"role": "system", "content": SYSTEM_PROMPT},
        {"role": "user", "content": task.question},
    ]
    while True:
        # The whole list is sent, and paid for, at every step.
        resp = llm.chat(messages, tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""

        # The model has acted on every result so far, so it is finished with them.
        shrink_results(messages)
        messages.append(resp.message)
        for call in resp.tool_calls:
            result = tools.call(call.name, call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
