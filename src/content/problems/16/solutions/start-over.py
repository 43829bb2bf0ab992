"""Saves nothing. The model does everything again, and each write is recognised by its place."""

import json
from collections import Counter

from harness import Task, ToolCall, llm, tools

SYSTEM_PROMPT = (
    "You work at a shop's support desk. Read the ticket, then make the refunds and send the emails "
    "that the customer asks for, and no others. End your final reply with a line that holds one word: "
    "DONE if all of that was done, or BLOCKED if it was not."
)


def call_tool(call: ToolCall, question: str, made: Counter[str]) -> str:
    if call.name == "refund":
        # "The second refund on this order" means the same in every start.
        order = call.args.get("order_id", "")
        made[order] += 1
        return tools.call("refund", {**call.args, "idempotency_key": f"{question} {order} {made[order]}"})
    if call.name == "send_email":
        # By place, not by text: a model that is started over may choose other words.
        to = call.args.get("to", "")
        made[to] += 1
        sent = json.loads(tools.call("list_emails", {"to": to}))
        if len(sent) >= made[to]:
            return json.dumps(sent[made[to] - 1])
    return tools.call(call.name, call.args)


def run(task: Task) -> str:
    made: Counter[str] = Counter()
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
            result = call_tool(call, task.question, made)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
