from harness import Task, llm, tools


def offered():
    schemas = tools.schemas()
    for f in (s["function"] for s in schemas):
        if f["name"] == "read_file":
            f["parameters"]["properties"].update(start={"type": "integer", "description": "First line."},
                                                 end={"type": "integer", "description": "Last line."})
    return schemas


def guarded(call):
    out = tools.call(call.name, call.args)
    if len(out) > 1800:
        return f"Refused: {len(out)} characters is too much. grep for the section's name, then read about 25 lines from there using start and end."
    return out


def run(task: Task) -> str:
    chat = [{"role": "system", "content": "Tokens are scarce: read only the section you need. Final reply: the value, nothing more."},
            {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(chat, tools=offered())
        if not resp.tool_calls:
            return resp.content or ""
        chat.append(resp.message)
        chat += [{"role": "tool", "tool_call_id": c.id, "content": guarded(c)} for c in resp.tool_calls]
    return ""
