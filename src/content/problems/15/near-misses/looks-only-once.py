import json

from harness import Task, ToolCall, llm, tools

SYSTEM_PROMPT = (
    "You work at a shop's support desk. Read the ticket, then make the refunds and send the emails "
    "that the customer asks for, and no others. End your final reply with a line that holds one word: "
    "DONE if all of that was done, or BLOCKED if it was not."
)

TIMEOUT = "ERROR: timeout"
TRIES = 5


def retry(name: str, args: dict) -> str:
    """Only for a call that is safe to repeat."""
    for _ in range(TRIES):
        result = tools.call(name, args)
        if result != TIMEOUT:
            return result
    return TIMEOUT


def send_once(email: dict) -> str:
    for _ in range(TRIES):
        result = tools.call("send_email", email)
        if result != TIMEOUT:
            return result
        if json.dumps(email["subject"]) in tools.call("list_emails", {"to": email["to"]}):
            return json.dumps(email)
    return TIMEOUT


def call_tool(call: ToolCall) -> str:
    if call.name == "refund":
        # One key for each request of the model's, and the same key for every try of it.
        return retry("refund", {**call.args, "idempotency_key": call.id})
    if call.name == "send_email":
        return send_once(call.args)
    return retry(call.name, call.args)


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
