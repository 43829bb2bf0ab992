from harness import Task, ToolCall, llm, tools

SYSTEM_PROMPT = (
    "You work at a shop's support desk. Read the ticket, then make the refunds and send the emails "
    "that the customer asks for, and no others. End your final reply with a line that holds one word: "
    "DONE if all of that was done, or BLOCKED if it was not."
)


def call_tool(call: ToolCall) -> str:
    # The model was shown the schemas, so its calls ought to fit them.
    return tools.call(call.name, call.args)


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
            result = call_tool(call)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
