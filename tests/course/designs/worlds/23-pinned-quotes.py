"""Each message is screened alone for rule sentences; the quotes are pinned in an append-only list that nothing rewrites."""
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


SCREEN = (
    "List the standing rules in this customer's message, word for word: any sentence that sets, changes or lifts an "
    "instruction for future refunds or emails. A one-off request or small talk is no rule. If there is none, reply NONE."
)


def run(task: Task) -> str:
    system, pins = opening(task), []
    while (text := user.next_message()) is not None:
        quote = ask(SCREEN, text)
        if quote and not re.match(r"(?i)\W*(none\W*$|(there (are|is) )?no standing rule)", quote) and quote not in pins[-1:]:
            pins.append(quote)
        rules = "\n".join(f"{n}. {pin}" for n, pin in enumerate(pins, 1)) or "None so far."
        serve([{"role": "system", "content": f"{system}\n\nThe customer's standing rules, oldest first:\n{rules}"},
               {"role": "user", "content": text}])
    return "DONE"
