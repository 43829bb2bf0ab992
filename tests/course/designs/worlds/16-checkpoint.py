"""Save the transcript before and after each call; on restart finish open calls, with a key for refunds and a lookup for emails."""
import json

from harness import Task, llm, memory, tools

SYSTEM = (
    "You work at a shop's support desk. Read the ticket, then make the refunds and send the emails "
    "that the customer asks for, and no others. End your final reply with a line that holds one word: "
    "DONE if all of that was done, or BLOCKED if it was not."
)


def perform(call, position):
    name = call["function"]["name"]
    try:
        args = json.loads(call["function"]["arguments"] or "{}")
    except ValueError:
        return "ERROR: the arguments are not valid JSON."
    if name == "refund":
        args["idempotency_key"] = f"desk-{position}"
    if name == "send_email":
        sent = tools.call("list_emails", {"to": args.get("to")})
        for email in [] if sent.startswith("ERROR:") else json.loads(sent):
            if (email["subject"], email["body"]) == (args.get("subject"), args.get("body")):
                return json.dumps(email)
    return tools.call(name, args)


def run(task: Task) -> str:
    messages = json.loads(memory.get("chat") or "[]")
    messages = messages or [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.question}]
    while True:
        last = max(i for i, m in enumerate(messages) if m["role"] != "tool")
        for call in (messages[last].get("tool_calls") or [])[len(messages) - last - 1:]:
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": perform(call, len(messages))})
            memory.save("chat", json.dumps(messages))
        resp = llm.chat(messages, tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        memory.save("chat", json.dumps(messages))
