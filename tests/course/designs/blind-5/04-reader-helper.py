from harness import llm, tools

def digest(question, path, text):
    if text.startswith("ERROR:"):
        return text
    return llm.chat([
        {"role": "system", "content": "You read one record for a colleague. Quote word for word the line that says which record comes next, or the line that answers their question. Nothing else."},
        {"role": "user", "content": f"Their question: {question}\n\nRecord {path}:\n{text}"}], max_tokens=150).content or "Nothing relevant."

READ = [{"type": "function", "function": {"name": "read_file", "description": "Read a record; gives its relevant lines.",
    "parameters": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}}]

def run(task):
    head = [{"role": "system", "content": "Follow the records to the end. Reply with only the value."}, {"role": "user", "content": task.question}]
    rounds = []
    for _ in range(task.budget.max_steps // 2):
        r = llm.chat(head + [m for pair in rounds[-2:] for m in pair], tools=READ, parallel_tool_calls=False)
        if not r.tool_calls:
            return r.content or ""
        c = r.tool_calls[0]
        note = digest(task.question, c.args.get("path"), tools.call("read_file", c.args))
        rounds.append([r.message, {"role": "tool", "tool_call_id": c.id, "content": note}])
    return ""
