from harness import Task, llm, tools


def view(history):
    newest = max((i for i, m in enumerate(history) if m["role"] == "assistant"), default=0)
    return [dict(m, content="<already read; it led to the next call>") if m["role"] == "tool" and i < newest else m
            for i, m in enumerate(history)]


def run(task: Task) -> str:
    history = [{"role": "system", "content": "Read each record whole, once, and go where it points. Old records are hidden to save space; you won't need them. Finish with just the value."},
               {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(view(history), tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""
        history.append(resp.message)
        history += [{"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, c.args)} for c in resp.tool_calls]
    return ""
