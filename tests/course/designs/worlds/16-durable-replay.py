"""Durable execution: memoise each reply and result by position and replay; a write is settled against a saved ledger count."""
import json

from harness import Task, llm, memory, tools

SYSTEM = (
    "You work at a shop's support desk. Read the ticket, then make the refunds and send the emails "
    "that the customer asks for, and no others. End your final reply with a line that holds one word: "
    "DONE if all of that was done, or BLOCKED if it was not."
)


LEDGERS = {"refund": ("list_refunds", "order_id"), "send_email": ("list_emails", "to")}


def once(key, action):
    if memory.get(key) is None:
        memory.save(key, json.dumps(action()))
    return json.loads(memory.get(key))


def perform(key, name, raw):
    try:
        args = json.loads(raw or "{}")
    except ValueError:
        return "ERROR: the arguments are not valid JSON."
    if name in LEDGERS:
        args.pop("idempotency_key", None)
        lister, field = LEDGERS[name]
        listing = tools.call(lister, {field: args.get(field)})
        if listing.startswith("ERROR:"):
            return listing
        rows = json.loads(listing)
        if len(rows) > once(f"{key}-before", lambda: len(rows)):
            return json.dumps(rows[-1])
    return tools.call(name, args)


def run(task: Task) -> str:
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.question}]
    while True:
        reply = once(f"reply-{len(messages)}", lambda: llm.chat(messages, tools=tools.schemas()).message)
        if not reply.get("tool_calls"):
            return reply.get("content") or ""
        messages.append(reply)
        for call in reply["tool_calls"]:
            key, f = f"call-{len(messages)}", call["function"]
            result = once(key, lambda: perform(key, f["name"], f["arguments"]))
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})
