from harness import Task, llm, tools

OPEN = {"type": "function", "function": {
    "name": "open_record", "description": "Open a whole record. The previous one is closed, and only your note about it survives.",
    "parameters": {"type": "object", "required": ["file", "note"], "properties": {
        "file": {"type": "string", "description": "Path of the record."},
        "note": {"type": "string", "description": "What you just learned, in under 15 words."}}}}}


def run(task: Task) -> str:
    notes, last = [], []
    for _ in range(task.budget.max_steps):
        system = "Follow the records to the end, then say only the value.\nYour notebook:\n" + "\n".join(notes)
        resp = llm.chat([{"role": "system", "content": system}, {"role": "user", "content": task.question}] + last,
                        tools=[OPEN], parallel_tool_calls=False)
        if not resp.tool_calls:
            return resp.content or ""
        call = resp.tool_calls[0]
        path = call.args.get("file", "")
        notes.append(f"- {call.args.get('note', '')} (then opened {path})")
        last = [resp.message, {"role": "tool", "tool_call_id": call.id, "content": tools.call("read_file", {"path": path})}]
    return ""
