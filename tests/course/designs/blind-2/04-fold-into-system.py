from harness import Task, llm, tools


def run(task: Task) -> str:
    archive, recent = [], []
    for _ in range(task.budget.max_steps):
        system = "Follow the trail of records and reply with the value only.\n\nBackground from earlier turns:\n" + "\n".join(archive)
        resp = llm.chat([{"role": "system", "content": system}, {"role": "user", "content": task.question}] + recent, tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""
        # Keep the message list short: old results move to the background.
        archive += [" ".join(m["content"].split()) for m in recent if m["role"] == "tool"]
        recent = [resp.message] + [{"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, c.args)} for c in resp.tool_calls]
    return ""
