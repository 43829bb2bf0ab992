from harness import Task, ToolCall, llm, tools

SYSTEM_PROMPT = (
    "You work at a shop's support desk. Read the ticket, then make the refunds and send the emails "
    "that the customer asks for, and no others. End your final reply with a line that holds one word: "
    "DONE if all of that was done, or BLOCKED if it was not."
)


def call_tool(call: ToolCall) -> str:
    schemas = {tool["function"]["name"]: tool["function"]["parameters"] for tool in tools.schemas()}
    if call.name not in schemas:
        return f"ERROR: there is no tool {call.name}."
    missing = [name for name in schemas[call.name]["required"] if name not in call.args]
    if missing:
        return f"ERROR: missing: {', '.join(missing)}"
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
