from harness import Task, llm, tools


def run(task: Task) -> str:
    chat = [{"role": "system", "content": "First request every lookup you need. You will then get the results and must answer with the value only."},
            {"role": "user", "content": task.question}]
    plan = llm.chat(chat, tools=tools.schemas(), tool_choice="required")
    chat.append(plan.message)
    for call in plan.tool_calls:
        chat.append({"role": "tool", "tool_call_id": call.id, "content": tools.call(call.name, call.args)})
    return llm.chat(chat, tools=tools.schemas(), tool_choice="none").content or ""
