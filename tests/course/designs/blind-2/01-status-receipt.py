import json

from harness import Task, llm, tools


def run(task: Task) -> str:
    chat = [{"role": "system", "content": "Find the value with the tools. Reply with the value only."},
            {"role": "user", "content": task.question}]
    results = {}
    for _ in range(task.budget.max_steps):
        resp = llm.chat(chat, tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""
        chat.append(resp.message)
        for call in resp.tool_calls:
            results[call.id] = tools.call(call.name, call.args)
            receipt = {"status": "completed", "result_id": call.id, "chars": len(results[call.id])}
            chat.append({"role": "tool", "tool_call_id": call.id, "content": json.dumps(receipt)})
    return ""
