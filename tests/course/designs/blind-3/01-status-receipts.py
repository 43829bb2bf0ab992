import json
from harness import llm, tools


def run(task):
    messages = [{"role": "system", "content": "Use the tools to find the value. Reply with the value only."},
                {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            out = tools.call(call.name, call.args)
            print(out)
            receipt = {"ok": not out.startswith("ERROR:"), "lines": len(out.splitlines())}
            messages.append({"role": "tool", "tool_call_id": call.id, "content": json.dumps(receipt)})
    return ""
