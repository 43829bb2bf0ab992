from harness import llm, tools


def fn(name, about, required, **props):
    return {"type": "function", "function": {"name": name, "description": about, "parameters": {
        "type": "object", "properties": {k: {"type": v} for k, v in props.items()}, "required": required}}}


OFFER = [fn("find_text", "Regex search. Gives path:line:text, first 12 hits.", ["regex"], regex="string", path="string"),
         fn("view", "Show `limit` lines (at most 40) of a file from line number `offset`.", ["file", "offset"],
            file="string", offset="integer", limit="integer")]


def serve(name, a):
    if name == "find_text":
        hits = tools.call("grep", {"pattern": a.get("regex", ""), "path": a.get("path") or "."}).splitlines()
        return "\n".join(hits[:12] + (["(more hits: narrow the search)"] if len(hits) > 12 else []))
    start = max(1, int(a.get("offset") or 1))
    return tools.call("read_file", {"path": a.get("file", ""), "start": start, "end": start + min(int(a.get("limit") or 25), 40) - 1})


def run(task):
    msgs = [{"role": "system", "content": "The file is huge and every section has the same keys. Search for the section's name, view from that line, then reply with the value only."},
            {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        reply = llm.chat(msgs, tools=OFFER)
        if not reply.tool_calls:
            return reply.content or ""
        msgs.append(reply.message)
        msgs += [{"role": "tool", "tool_call_id": c.id, "content": serve(c.name, c.args)} for c in reply.tool_calls]
    return "unknown"
