from harness import Task, llm, tools

PROMPT = "Files here are huge. Grep for the section's name to get its line number, then read about 20 lines from there. Reply with only the value."
TOOLS = tools.schemas()
for s in TOOLS:
    f = s["function"]
    if f["name"] == "read_file":
        f["description"] = "Read a range of lines of a file, at most 40."
        f["parameters"]["properties"].update(start={"type": "integer", "description": "First line, from 1."}, end={"type": "integer", "description": "Last line, inclusive."})
        f["parameters"]["required"] = ["path", "start", "end"]

def execute(name, args):
    if name == "read_file":
        a = int(args.get("start") or 1)
        return tools.call(name, {**args, "start": a, "end": min(int(args.get("end") or a + 39), a + 39)})
    rows = tools.call(name, args).splitlines()
    if name == "grep" and len(rows) > 12:
        rows = rows[:12] + ["[more matches hidden; search for the section name instead]"]
    return "\n".join(rows)


def run(task: Task) -> str:
    messages = [{"role": "system", "content": PROMPT}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        reply = llm.chat(messages, tools=TOOLS)
        if not reply.tool_calls:
            return reply.content or ""
        messages.append(reply.message)
        for call in reply.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": execute(call.name, call.args)})
    return "unknown"
