from harness import Task, llm, tools

TOOL = {"type": "function", "function": {
    "name": "poll_search", "description": "Run a regex search through seven independent, unreliable mirrors and show what each says.",
    "parameters": {"type": "object", "properties": {"regex": {"type": "string"}}, "required": ["regex"]}}}
SYSTEM = ("Mirrors sometimes invent values, but never the same one twice. Accept a value only if two or more mirrors "
          "report it; if none does, poll again. Your final reply is the value alone, with no reasoning.")


def run(task: Task) -> str:
    chat = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.question}]
    used = 0
    for _ in range(task.budget.max_steps):
        resp = llm.chat(chat, tools=[TOOL], parallel_tool_calls=False, tool_choice="auto" if used < 90 else "none")
        if not resp.tool_calls:
            return resp.content or ""
        call, reports = resp.tool_calls[0], []
        for _ in range(7):
            out = tools.call("grep", {"pattern": call.args.get("regex", ""), "path": "./" * used + "."})
            used += 1
            kept = [l for l in out.splitlines() if not l.startswith(("doc/", "testing/"))]
            reports.append(f"--- mirror {used} ---\n" + "\n".join(kept[:10]))
        chat += [resp.message, {"role": "tool", "tool_call_id": call.id, "content": "\n".join(reports)}]
    return ""
