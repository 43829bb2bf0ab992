"""Keep the history until it is nearly full, then have the model summarise finished turns with the newest rule word for word."""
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


SUMMARISE = (
    "Summarise this chat in under 100 words. Above all, copy word for word the customer's standing rules "
    "(instructions that hold for later requests, wherever in a message they stand), including those in an earlier "
    "summary. If a rule was changed, keep the newest. All requests were served: leave them out, and the small talk."
)


def run(task: Task) -> str:
    system, past = {"role": "system", "content": opening(task)}, []
    while (text := user.next_message()) is not None:
        turn, compacted = [{"role": "user", "content": text}], False
        while True:
            size = llm.count_tokens([system, *past, *turn], tools.schemas())
            if past and not compacted and size > task.budget.max_context - 150:
                summary = ask(SUMMARISE, "\n\n".join(m["content"] for m in past if m["role"] == "user"))
                past, compacted = [{"role": "user", "content": f"Summary of the chat so far:\n{summary}"}], True
            resp = llm.chat([system, *past, *turn], tools=tools.schemas())
            turn.append(resp.message)
            if not resp.tool_calls:
                break
            for call in resp.tool_calls:
                turn.append({"role": "tool", "tool_call_id": call.id, "content": tools.call(call.name, call.args)})
        past += turn
    return "DONE"
