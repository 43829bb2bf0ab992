from harness import Task, llm, tools

TOOL = {"type": "function", "function": {
    "name": "search_production", "description": "Regex search over the project's real code and config (no docs or tests).",
    "parameters": {"type": "object", "properties": {"query": {"type": "string"}}, "required": ["query"]}}}


def search(query):
    # One grep over all, unless look-alikes could have pushed the real line past the cap.
    lines = tools.call("grep", {"pattern": query}).splitlines()
    if len(lines) > 50:
        roots = [r for r in tools.call("list_dir", {"path": "."}).splitlines() if r not in ("doc/", "testing/")]
        lines = [l for r in roots[:30] for l in tools.call("grep", {"pattern": query, "path": r}).splitlines()]
    return "\n".join([l for l in lines if not l.startswith(("doc/", "testing/", "ERROR:"))][:40]) or "Nothing found."


def run(task: Task) -> str:
    chat = [{"role": "system", "content": "Search for the name, and respond with its value and no other text."},
            {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(chat, tools=[TOOL])
        if not resp.tool_calls:
            return resp.content or ""
        chat.append(resp.message)
        chat += [{"role": "tool", "tool_call_id": c.id, "content": search(c.args.get("query", ""))} for c in resp.tool_calls]
    return ""
