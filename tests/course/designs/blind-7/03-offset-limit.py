from harness import Task, llm, tools

PROMPT = "You look up configuration values on a tight token budget. Locate the section header with grep, then view from that line. Output the bare value."
TOOLS = [s for s in tools.schemas() if s["function"]["name"] != "read_file"] + [{"type": "function", "function": {
    "name": "view", "description": "Show part of a file with line numbers.",
    "parameters": {"type": "object", "properties": {"file_path": {"type": "string"},
        "offset": {"type": "integer", "description": "Line number to start at."},
        "limit": {"type": "integer", "description": "How many lines to show (default 25, at most 50)."}}, "required": ["file_path", "offset"]}}}]

def execute(name, args):
    if name == "view":
        a = max(1, int(args.get("offset") or 1))
        return tools.call("read_file", {"path": args.get("file_path", ""), "start": a, "end": a + min(50, int(args.get("limit") or 25)) - 1})
    out = tools.call(name, args)
    return out if len(out) < 1200 else out[:1200].rsplit("\n", 1)[0] + "\n... (truncated, be more specific)"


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
