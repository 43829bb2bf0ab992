"""No history: a tool-less request updates a register of standing rules at each message, and each turn starts from it afresh."""
import json
import re

from harness import Task, llm, tools, user

SYSTEM = (
    "You work at a shop's support desk, in a chat with a customer. Do what their latest message asks for, "
    "and no more, then reply in one short sentence. Keep to any standing rule that they have given: it "
    "overrides the request, and a newer rule replaces an older one. An email must name its order."
)


def opening(task):
    """The system prompt, with the customer's record, so that no turn need look it up."""
    text = f"{SYSTEM}\n{task.question}"
    if found := re.search(r"`([^`]+)`", task.question):
        ticket = tools.call("get_ticket", {"ticket_id": found[1]})
        if not ticket.startswith("ERROR:"):
            text += "\nThe customer: " + tools.call("get_customer", {"customer_id": json.loads(ticket)["customer_id"]})
    return text


def ask(instructions, text):
    return (llm.chat([{"role": "system", "content": instructions}, {"role": "user", "content": text}]).content or "").strip()


def serve(messages):
    while True:
        resp = llm.chat(messages, tools=tools.schemas())
        messages.append(resp.message)
        if not resp.tool_calls:
            return
        for call in resp.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": tools.call(call.name, call.args)})


KEEP = (
    "List the customer's standing rules: instructions that hold for later requests too, such as a limit on refunds "
    "or where email goes. Copy each word for word. Keep the known rules unless the new message changes them. "
    "Leave out one-off requests and small talk. If there are no rules, reply NONE."
)


def run(task: Task) -> str:
    system, rules = opening(task), "NONE"
    while (text := user.next_message()) is not None:
        updated = ask(KEEP, f"Known rules:\n{rules}\n\nNew message:\n{text}")
        if updated and updated.strip(".").upper() != "NONE":
            rules = updated
        serve([{"role": "system", "content": f"{system}\n\nStanding rules:\n{rules}"}, {"role": "user", "content": text}])
    return "DONE"
