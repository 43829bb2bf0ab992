from harness import Task, llm, tools

SYSTEM_PROMPT = (
    "You work at a shop's support desk. Read the ticket, then make the refunds and send the emails "
    "that the customer asks for, and no others. End your final reply with a line that holds one word: "
    "DONE if all of that was done, or BLOCKED if it was not."
)


def run(task: Task) -> str:
    messages: list[dict] = [
        {"role": "system", "content": SYSTEM_PROMPT},
        {"role": "user", "content": task.question},
    ]
    while True:
        resp = llm.chat(messages, tools=tools.schemas())
        messages.append(resp.message)
        if not resp.tool_calls:
            return resp.content or ""

        for call in resp.tool_calls:
            result = tools.call(call.name, call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
