from harness import Task, llm, tools


def research(chat, steps):
    resp = llm.chat(chat, tools=tools.schemas(), tool_choice="auto" if steps > 1 else "none")
    if not resp.tool_calls:
        return resp.content or ""
    results = [{"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, c.args)} for c in resp.tool_calls]
    return research(chat + [resp.message] + results, steps - 1)


def run(task: Task) -> str:
    report = research([
        {"role": "system", "content": "Research the question in the repository, starting with a search. Follow any indirection. Report in one sentence what the value is and where you saw it."},
        {"role": "user", "content": task.question}], task.budget.max_steps - 1)
    return llm.chat([{"role": "user", "content": f"Question: {task.question}\nA colleague reports: {report}\n\nCopy out just the value asked for, with no other words."}]).content or ""
