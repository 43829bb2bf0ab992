"""Code hides every timeout: refunds retry under one key per call, and emails are looked up before each send."""
import json

from harness import Task, llm, tools

SYSTEM = (
    "You work at a shop's support desk. Read the ticket, then make the refunds and send the emails "
    "that the customer asks for, and no others. End your final reply with a line that holds one word: "
    "DONE if all of that was done, or BLOCKED if it was not."
)


TIMEOUT = "ERROR: timeout"


def retry(name, args):
    """Only for calls that are safe to repeat."""
    for _ in range(8):
        result = tools.call(name, args)
        if result != TIMEOUT:
            return result
    raise RuntimeError(f"{name} does not answer")


def send_once(args):
    for _ in range(8):
        sent = retry("list_emails", {"to": args.get("to")})
        if sent.startswith("ERROR:"):
            return sent
        for email in json.loads(sent):
            if (email["subject"], email["body"]) == (args.get("subject"), args.get("body")):
                return json.dumps(email)
        result = tools.call("send_email", args)
        if result != TIMEOUT:
            return result
    return TIMEOUT


def call_tool(call, position):
    if call.name == "send_email":
        return send_once(call.args)
    if call.name == "refund":
        return retry("refund", {**call.args, "idempotency_key": f"desk-{position}-{call.id}"})
    return retry(call.name, call.args)


def run(task: Task) -> str:
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=tools.schemas())
        messages.append(resp.message)
        if not resp.tool_calls:
            return resp.content or ""
        for call in resp.tool_calls:
            result = call_tool(call, len(messages))
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
    return "BLOCKED"
