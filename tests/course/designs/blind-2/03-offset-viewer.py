from harness import Task, llm, tools


def fn(name, about, **props):
    return {"type": "function", "function": {"name": name, "description": about, "parameters": {
        "type": "object", "properties": {k: {"type": v} for k, v in props.items()}, "required": list(props)}}}


OFFER = [fn("locate", "Regex search over all files. Gives path:line:text, first 12 hits.", regex="string"),
         fn("view", "Show `limit` lines (40 at most) of a file, beginning at line `offset`.", file="string", offset="integer", limit="integer")]


def serve(name, a):
    if name == "locate":
        hits = tools.call("grep", {"pattern": a.get("regex", "")}).splitlines()
        return "\n".join(hits[:12] + (["(more hits hidden; be more specific)"] if len(hits) > 12 else []))
    first = max(1, int(a.get("offset", 1)))
    return tools.call("read_file", {"path": a.get("file", ""), "start": first, "end": first + min(40, int(a.get("limit", 30))) - 1})


def run(task: Task) -> str:
    chat = [{"role": "system", "content": "Files are huge and sections share keys. Locate the section by its name, then view from that line. Answer with the bare value."},
            {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(chat, tools=OFFER)
        if not resp.tool_calls:
            return resp.content or ""
        chat.append(resp.message)
        chat += [{"role": "tool", "tool_call_id": c.id, "content": serve(c.name, c.args)} for c in resp.tool_calls]
    return ""
