"""Summarises every earlier result at every step, summaries included, until the steps run out."""

from harness import llm, tools


def run(task):
    messages = [
        {"role": "system", "content": "Use the tools, then reply with only the value."},
        {"role": "user", "content": task.question},
    ]
    while True:
        resp = llm.chat(messages, tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""
        for message in messages:
            if message["role"] == "tool":
                order = f"Summarise this record in one line.\n\n{message['content']}"
                message["content"] = llm.chat([{"role": "user", "content": order}]).content
        messages.append(resp.message)
        for call in resp.tool_calls:
            result = tools.call(call.name, call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
