from harness import Task, llm, tools

MAX_LINES = 40
GUIDE = (
    "The file in question is huge and every section repeats the same keys. Grep for the section's name "
    "to get its line number, then read about 25 lines from there. Take the key from that section only. "
    "Respond with the setting's value and no other text."
)


def offered():
    result = [s for s in tools.schemas() if s["function"]["name"] == "grep"]
    result.append({"type": "function", "function": {
        "name": "read_file", "description": f"Read a range of lines, {MAX_LINES} at most.",
        "parameters": {"type": "object", "required": ["path", "start", "end"], "properties": {
            "path": {"type": "string"},
            "start": {"type": "integer", "description": "First line, from 1."},
            "end": {"type": "integer", "description": "Last line, included."}}}}})
    return result


def execute(name: str, args: dict) -> str:
    if name == "read_file":
        start = max(1, int(args.get("start") or 1))
        end = min(int(args.get("end") or start + 24), start + MAX_LINES - 1)
        return tools.call(name, {"path": args.get("path", ""), "start": start, "end": end})
    rows = tools.call(name, args).splitlines()
    return "\n".join(rows[:12] + (["...more matches omitted; be more specific"] if len(rows) > 12 else []))


def run(task: Task) -> str:
    messages = [{"role": "system", "content": GUIDE}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=offered())
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": execute(call.name, call.args)})
    return ""
