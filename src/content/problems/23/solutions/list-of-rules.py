"""Keeps no history. A helper reads each message for rules, and each turn starts from those alone."""

from harness import Task, llm, tools, user

SYSTEM_PROMPT = (
    "You work at a shop's support desk, in a chat with a customer. Do what their latest message asks for, "
    "and no more, then reply in one short sentence. Keep to any standing rule that they have given."
)
RULES_PROMPT = (
    "You keep the list of a customer's standing rules: what they want done in later requests too. "
    "Reply with the list as it stands after their new message, each rule word for word. A changed rule "
    "replaces the old one. If there are no rules, reply NONE."
)


def updated(rules: str, text: str) -> str:
    content = f"Rules so far:\n{rules}\n\nNew message:\n{text}"
    request = [{"role": "system", "content": RULES_PROMPT}, {"role": "user", "content": content}]
    return llm.chat(request).content or rules


def serve(messages: list[dict]) -> None:
    """Runs the model until it has answered the latest message."""
    while True:
        resp = llm.chat(messages, tools=tools.schemas())
        messages.append(resp.message)
        if not resp.tool_calls:
            return
        for call in resp.tool_calls:
            result = tools.call(call.name, call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})


def run(task: Task) -> str:
    rules = "NONE"
    while (text := user.next_message()) is not None:
        rules = updated(rules, text)
        system = f"{SYSTEM_PROMPT}\n{task.question}\n\nStanding rules:\n{rules}"
        serve([{"role": "system", "content": system}, {"role": "user", "content": text}])
    return "DONE"
