from harness import Task, llm, tools


def run(task: Task) -> str:
    history = [{"role": "user", "content": f"{task.question} Answer with just the value."}]
    for _ in range(task.budget.max_steps):
        reply = llm.chat(history, tools.schemas())
        history.append(reply.message)
        if len(reply.tool_calls) == 0:
            break
        history += [
            {"role": "tool", "tool_call_id": call.id, "content": tools.call(call.name, call.args)}
            for call in reply.tool_calls
        ]
    return str(history[-1]["content"])
