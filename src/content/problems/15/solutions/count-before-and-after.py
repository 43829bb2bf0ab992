"""No keys: it reads the shop's own list before each write, and again after a timeout."""

import json

from harness import Task, ToolCall, llm, tools

SYSTEM_PROMPT = (
    "You work at a shop's support desk. Read the ticket, then make the refunds and send the emails "
    "that the customer asks for, and no others. End your final reply with a line that holds one word: "
    "DONE if all of that was done, or BLOCKED if it was not."
)

TIMEOUT = "ERROR: timeout"
TRIES = 5
LISTS = {"refund": ("list_refunds", "order_id"), "send_email": ("list_emails", "to")}


def read(name: str, args: dict) -> str:
    for _ in range(TRIES):
        result = tools.call(name, args)
        if result != TIMEOUT:
            return result
    raise TimeoutError(f"{name} does not answer")


def call_tool(call: ToolCall) -> str:
    if call.name not in LISTS:
        return read(call.name, call.args)

    lister, argument = LISTS[call.name]
    target = {argument: call.args.get(argument)}
    before = read(lister, target)
    for _ in range(TRIES):
        result = tools.call(call.name, call.args)
        if result != TIMEOUT:
            return result
        # Nobody else writes here, so a list that has grown holds this call.
        after = read(lister, target)
        if after != before:
            return json.dumps(json.loads(after)[-1])
    return TIMEOUT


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
