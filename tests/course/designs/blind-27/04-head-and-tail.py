from harness import llm, tools

NOTE = "Walk the chain of minutes to its end. Long output is abridged for you. End with the requested value only."


def abridge(text):
    # as with logs, what matters is at the top or the bottom
    return text if len(text) <= 600 else text[:300] + "\n[...]\n" + text[-300:]


def run(task):
    h = [{"role": "system", "content": NOTE}, {"role": "user", "content": task.question}]
    reader = [{"type": "function", "function": {
        "name": "read_file", "description": "Read a meeting record.",
        "parameters": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}}]
    for _ in range(task.budget.max_steps):
        r = llm.chat(h, tools=reader)
        if not r.tool_calls:
            return r.content or ""
        h.append(r.message)
        for c in r.tool_calls:
            body = tools.call("read_file", {"path": c.args.get("path", "")})
            h.append({"role": "tool", "tool_call_id": c.id, "content": abridge(body)})
    return ""
