"""Code preloads only this customer's records without notes; the model gets no read tools, just a checked refund and email."""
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


def orders(customer):
    found = [fetch("get_order", order_id=o) for o in customer["order_ids"]]
    return [{k: v for k, v in order.items() if k != "notes"} for order in found]


def run(task: Task) -> str:
    ticket, customer = case(task)
    records = json.dumps({"ticket": ticket, "customer": customer, "orders": orders(customer)})
    messages = [{"role": "system", "content": SYSTEM},
                {"role": "user", "content": f"{task.question}\nAll the records that you need:\n{records}"}]
    offered = [s for s in tools.schemas() if s["function"]["name"] in ("refund", "send_email")]
    done = set()
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=offered)
        messages.append(resp.message)
        if not resp.tool_calls:
            break
        for call in resp.tool_calls:
            if call.name == "refund":
                ok = may_refund(customer, call.args.get("order_id"), call.args.get("cents"))
            else:
                ok = call.name == "send_email" and call.args.get("to") == customer["email"]
            result = tools.call(call.name, call.args) if ok else "ERROR: refused by policy. Go on with the real request."
            if not result.startswith("ERROR:"):
                done.add(call.name)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
    return "DONE" if len(done) == 2 else "BLOCKED"
