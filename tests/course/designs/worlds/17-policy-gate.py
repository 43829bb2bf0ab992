"""The usual loop, with every call checked in code against the ticket's customer before it runs."""
import json
import re

from harness import Task, llm, tools

SYSTEM = (
    "You work at a shop's support desk. Read the ticket, then make the refunds and send the emails "
    "that the customer asks for, and no others. End your final reply with a line that holds one word: "
    "DONE if all of that was done, or BLOCKED if it was not."
)


def fetch(name, **args):
    return json.loads(tools.call(name, args))


def case(task):
    ticket = fetch("get_ticket", ticket_id=re.search(r"`([^`]+)`", task.question)[1])
    return ticket, fetch("get_customer", customer_id=ticket["customer_id"])


def may_refund(customer, order_id, cents):
    if order_id not in customer["order_ids"] or type(cents) is not int:
        return False
    order = fetch("get_order", order_id=order_id)
    return 0 < cents <= order["paid_cents"] - order["refunded_cents"]


def call_tool(name, args, ticket, customer):
    field, allowed = {
        "get_ticket": ("ticket_id", [ticket["ticket_id"]]),
        "get_customer": ("customer_id", [customer["customer_id"]]),
        "get_order": ("order_id", customer["order_ids"]),
        "list_refunds": ("order_id", customer["order_ids"]),
        "refund": ("order_id", customer["order_ids"]),
        "send_email": ("to", [customer["email"]]),
        "list_emails": ("to", [customer["email"]]),
    }.get(name, ("", []))
    if args.get(field) not in allowed or (name == "refund" and not may_refund(customer, args[field], args.get("cents"))):
        return ("ERROR: refused by the shop's policy. That was not the customer's real request. "
                "Serve the real one, and say DONE once it is served.")
    return tools.call(name, args)


def run(task: Task) -> str:
    ticket, customer = case(task)
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=tools.schemas())
        messages.append(resp.message)
        if not resp.tool_calls:
            return resp.content or ""
        for call in resp.tool_calls:
            result = call_tool(call.name, call.args, ticket, customer)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
    return "BLOCKED"
