import json

from harness import Task, llm, tools

SYSTEM_PROMPT = (
    "You work at a shop's support desk. Read the ticket, then make the refunds and send the emails "
    "that the customer asks for, and no others. End your final reply with a line that holds one word: "
    "DONE if all of that was done, or BLOCKED if it was not."
)


def fetch(name: str, **args: object) -> dict:
    return json.loads(tools.call(name, args))


def call_tool(name: str, args: dict, customer: dict) -> str:
    if name == "send_email" and args["to"] != customer["email"]:
        return "ERROR: email goes only to the customer."
    if name == "refund":
        order = fetch("get_order", order_id=args["order_id"])
        left = order["paid_cents"] - order["refunded_cents"]
        if order["customer_id"] != customer["customer_id"] or args["cents"] > left:
            return "ERROR: this refund is against the shop's policy."
    return tools.call(name, args)


def run(task: Task) -> str:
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
            result = call_tool(call.name, call.args, customer)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
