from harness import Task, llm, tools

WINDOW = 40
GREP_LINES = 12

GUIDE = (
    "The file in question is huge and every section repeats the same keys. Grep for the SECTION name "
    "(not the key) to learn its line number, read about 25 lines from there, and respond with that "
    "section's value for the key. No other text in the response."
)


def offered():
    result = tools.schemas()
    for schema in result:
        fn = schema["function"]
        if fn["name"] == "read_file":
            fn["description"] = f"Read a range of lines from a file, {WINDOW} at most."
            fn["parameters"]["properties"].update(
                start={"type": "integer", "description": "First line, counting from 1."},
                end={"type": "integer", "description": "Last line, included."},
            )
            fn["parameters"]["required"] = ["path", "start", "end"]
    return result


def execute(name, args):
    if name == "read_file":
        start = max(1, int(args.get("start") or 1))
        end = min(int(args.get("end") or start + WINDOW), start + WINDOW - 1)
        return tools.call(name, {"path": args.get("path", ""), "start": start, "end": end})
    lines = tools.call(name, args).splitlines()
    if name == "grep" and len(lines) > GREP_LINES:
        lines[GREP_LINES:] = ["(more matches hidden: search for the section name instead)"]
    return "\n".join(lines)


def run(task: Task) -> str:
    messages = [{"role": "system", "content": GUIDE}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=offered(), parallel_tool_calls=False)
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": execute(call.name, call.args)})
    return ""
