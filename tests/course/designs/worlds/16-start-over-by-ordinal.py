"""Let the model start over on frozen reads; the nth refund of an order has a fixed key, and the nth email is skipped if n were sent."""
import json

from harness import Task, llm, memory, tools

SYSTEM = (
    "You work at a shop's support desk. Read the ticket, then make the refunds and send the emails "
    "that the customer asks for, and no others. End your final reply with a line that holds one word: "
    "DONE if all of that was done, or BLOCKED if it was not."
)


COUNTS = {}  # Writes made in this start.


def call_tool(name, args):
    if name not in ("refund", "send_email"):
        # Until it writes, a restarted model sees the shop as it first was.
        key = name + json.dumps(args, sort_keys=True)
        if COUNTS:
            return tools.call(name, args)
        if memory.get(key) is None:
            memory.save(key, tools.call(name, args))
        return memory.get(key)
    slot = f"{args.get('order_id')}-{args.get('cents')}" if name == "refund" else str(args.get("to"))
    n = COUNTS.get(slot, 0)
    if name == "refund":
        result = tools.call(name, {**args, "idempotency_key": f"desk-{slot}-{n}"})
    else:
        listing = tools.call("list_emails", {"to": args.get("to")})
        if listing.startswith("ERROR:"):
            return listing
        sent = json.loads(listing)
        result = json.dumps(sent[n]) if n < len(sent) else tools.call(name, args)
    if not result.startswith("ERROR:"):
        COUNTS[slot] = n + 1
    return result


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
