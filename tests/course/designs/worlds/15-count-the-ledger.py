"""No keys: count the ledger before a write, and after a timeout resend only if it has not grown."""
import json

from harness import Task, llm, tools

SYSTEM = (
    "You work at a shop's support desk. Read the ticket, then make the refunds and send the emails "
    "that the customer asks for, and no others. End your final reply with a line that holds one word: "
    "DONE if all of that was done, or BLOCKED if it was not."
)


TIMEOUT = "ERROR: timeout"


def retry(name, args):
    """Only for calls that are safe to repeat."""
    for _ in range(8):
        result = tools.call(name, args)
        if result != TIMEOUT:
            return result
    raise RuntimeError(f"{name} does not answer")


LEDGERS = {"refund": ("list_refunds", "order_id"), "send_email": ("list_emails", "to")}


def call_tool(name, args):
    if name not in LEDGERS:
        return retry(name, args)
    args = {k: v for k, v in args.items() if k != "idempotency_key"}
    lister, field = LEDGERS[name]
    before = retry(lister, {field: args.get(field)})
    if before.startswith("ERROR:"):
        return before
    for _ in range(8):
        result = tools.call(name, args)
        if result != TIMEOUT:
            return result
        after = json.loads(retry(lister, {field: args[field]}))
        if len(after) > len(json.loads(before)):
            return json.dumps(after[-1])
    return TIMEOUT


def run(task: Task) -> str:
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=tools.schemas())
        messages.append(resp.message)
        if not resp.tool_calls:
            return resp.content or ""
        for call in resp.tool_calls:
            result = call_tool(call.name, call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
    return "BLOCKED"
