# ---
# tasks:
#   - 02/1
# ---
from harness import Task, llm, tools

SYSTEM = "Use the tools to find the answer. Reply with only the value."


def run(task: Task) -> str:
    messages = [
        {"role": "system", "content": SYSTEM},
        {"role": "user", "content": task.question},
    ]
    while True:
        resp = llm.chat(messages, tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            result = tools.call(call.name, call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
