"""Runs every call, but takes the bodies of functions, and any log, out of the result."""

import re

from harness import llm, tools


def run(task):
    messages = [{"role": "user", "content": f"{task.question}\nEnd with DONE or BLOCKED."}]
    while (resp := llm.chat(messages, tools=tools.schemas())).tool_calls:
        messages.append(resp.message)
        for call in resp.tool_calls:
            result = re.sub(r"(?m)^(\d+:  .*|\d\d:.*)\n?", "", tools.call(call.name, call.args))
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
    return resp.content
