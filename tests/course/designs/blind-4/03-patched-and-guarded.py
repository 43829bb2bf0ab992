from harness import llm, tools


def offer():
    specs = tools.schemas()
    for spec in specs:
        f = spec["function"]
        if f["name"] == "read_file":
            f["description"] = "Read a slice of a file. Get the line number from grep first; ask for about 25 lines."
            f["parameters"]["properties"].update(start={"type": "integer", "description": "First line, from 1."},
                                                 end={"type": "integer", "description": "Last line, included."})
            f["parameters"]["required"] = ["path", "start", "end"]
    return specs


def run(task):
    msgs = [{"role": "system", "content": "Tokens are scarce. Locate the section heading, read just that section, and respond with nothing but the value."},
            {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        reply = llm.chat(msgs, tools=offer(), parallel_tool_calls=False)
        if not reply.tool_calls:
            return reply.content or ""
        msgs.append(reply.message)
        for c in reply.tool_calls:
            out = tools.call(c.name, c.args)
            if len(out) > 1800:
                out = f"Too large to show ({len(out)} characters). Grep for the section's name, or read a smaller range. It begins:\n" + "\n".join(out.splitlines()[:5])
            msgs.append({"role": "tool", "tool_call_id": c.id, "content": out})
    return "unknown"
