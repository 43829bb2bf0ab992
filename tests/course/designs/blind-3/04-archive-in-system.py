from harness import llm, tools


def run(task):
    archive, recent = [], []
    for _ in range(task.budget.max_steps):
        system = "Follow the records to the end, reading each in full. Reply with only the value.\n\nArchive:\n" + "\n\n".join(archive)
        resp = llm.chat([{"role": "system", "content": system}, {"role": "user", "content": task.question}] + recent, tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""
        # Keep the message list short: earlier results go to the archive.
        archive += [m["content"] for m in recent if m["role"] == "tool"]
        recent = [resp.message] + [{"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, {"path": c.args.get("path", "")})}
                                   for c in resp.tool_calls]
    return ""
