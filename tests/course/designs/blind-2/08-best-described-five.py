from harness import Task, llm, tools


def run(task: Task) -> str:
    # Keep the five tools whose authors documented them best.
    offer = [s for s in tools.schemas() if s["function"]["name"] in ("find", "search", "fetch", "info", "tree")]
    chat = [{"role": "system", "content": "Use search for values, fetch for files and info for owners. Reply with the value only."},
            {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(chat, tools=offer)
        if not resp.tool_calls:
            return resp.content or ""
        chat.append(resp.message)
        chat += [{"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, c.args)} for c in resp.tool_calls]
    return ""
