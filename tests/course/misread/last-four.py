"""Sends only the last four messages, so the question soon falls off the front."""

from harness import llm, tools


def run(task):
    messages = [
        {"role": "system", "content": "Use the tools, then reply with only the value."},
        {"role": "user", "content": task.question},
    ]
    while True:
        resp = llm.chat(messages[-4:], tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            result = tools.call(call.name, call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
