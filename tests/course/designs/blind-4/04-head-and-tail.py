from harness import llm, tools

READ = [{"type": "function", "function": {"name": "open_record", "description": "Open a meeting record.",
         "parameters": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}}]


def shorten(text):
    return text if len(text) <= 900 else text[:450] + "\n[...]\n" + text[-450:]


def run(task):
    msgs = [{"role": "system", "content": "Follow the trail of records to its end. Reply with the value only."},
            {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        reply = llm.chat(msgs, tools=READ)
        if not reply.tool_calls:
            return reply.content or ""
        msgs.append(reply.message)
        for c in reply.tool_calls:
            msgs.append({"role": "tool", "tool_call_id": c.id, "content": shorten(tools.call("read_file", {"path": c.args.get("path", "")}))})
    return "unknown"
