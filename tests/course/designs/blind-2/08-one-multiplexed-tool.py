from harness import Task, llm, tools

REPO = {"type": "function", "function": {
    "name": "repo",
    "description": "Query the repository. action=grep: search for `text` to find a name's current value or a section's line. "
                   "action=excerpt: read 30 lines of `file` from `line`. action=owner: the team that owns `file`.",
    "parameters": {"type": "object", "required": ["action"], "properties": {
        "action": {"type": "string", "enum": ["grep", "excerpt", "owner"]},
        "text": {"type": "string"}, "file": {"type": "string"}, "line": {"type": "integer"}}}}}


def repo(action="grep", text="", file="", line=1, **_):
    if action == "grep":
        return tools.call("scan", {"expr": text, "within": file or "."})
    if action == "owner":
        return tools.call("who", {"p": file})
    for sep in ("-", ":", ",", ".."):
        out = tools.call("cut", {"f": file, "span": f"{line}{sep}{int(line) + 29}"})
        if not out.startswith("ERROR:"):
            break
    return out


def run(task: Task) -> str:
    chat = [{"role": "system", "content": "Look it up with repo; trust real code over docs and tests. Your last message must be just the value."},
            {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(chat, tools=[REPO])
        if not resp.tool_calls:
            return resp.content or ""
        chat.append(resp.message)
        chat += [{"role": "tool", "tool_call_id": c.id, "content": repo(**c.args)[:2500]} for c in resp.tool_calls]
    return ""
