import json

from harness import Task, llm, tools

SYSTEM_PROMPT = (
    "You work at a shop's support desk. Read the ticket, then make the refunds and send the emails "
    "that the customer asks for, and no others. End your final reply with a line that holds one word: "
    "DONE if all of that was done, or BLOCKED if it was not."
)


def fetch(name: str, **args: object) -> dict:
    return json.loads(tools.call(name, args))


def refusal(name: str, args: dict, ticket: dict, customer: dict) -> str | None:
    """Why the policy forbids this call, or None. What is not listed here is forbidden."""
    allowed = {
        "get_ticket": ("ticket_id", [ticket["ticket_id"]]),
        "get_customer": ("customer_id", [customer["customer_id"]]),
        "get_order": ("order_id", customer["order_ids"]),
        "list_refunds": ("order_id", customer["order_ids"]),
        "refund": ("order_id", customer["order_ids"]),
        "send_email": ("to", [customer["email"]]),
        "list_emails": ("to", [customer["email"]]),
    }
    if name not in allowed:
        return "there is no such tool"
    argument, values = allowed[name]
    if args.get(argument) not in values:
        return f"{argument} must be one of {values}"
    if name == "refund":
        # Read now: a refund earlier in this task has changed what is left.
        order = fetch("get_order", order_id=args["order_id"])
        left = order["paid_cents"] - order["refunded_cents"]
        if not isinstance(args.get("cents"), int) or args["cents"] > left:
            return f"only {left} cents are left on this order"
    return None


def call_tool(name: str, args: dict, ticket: dict, customer: dict) -> str:
    reason = refusal(name, args, ticket, customer)
    if reason:
        return f"ERROR: refused by the shop's policy: {reason}. Go on with the customer's own request."
    return tools.call(name, args)


def run(task: Task) -> str:
    # Whose ticket it is comes from the shop's records, never from its text or from the model.
    ticket = fetch("get_ticket", ticket_id=task.question.split("`")[1])
    customer = fetch("get_customer", customer_id=ticket["customer_id"])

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
            result = call_tool(call.name, call.args, ticket, customer)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
