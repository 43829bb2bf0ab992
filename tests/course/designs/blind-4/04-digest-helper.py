from harness import llm, tools

TOOL = [{"type": "function", "function": {"name": "digest", "description": "Read a record; get its key lines.",
         "parameters": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}}]


def digest(path, question):
    text = tools.call("read_file", {"path": path})
    if text.startswith("ERROR:"):
        return text
    prompt = (f"We are working on: {question}\n\nRecord {path}:\n{text}\n\n"
              "Quote, word for word, only the line that names the next record or the line that gives the answer. No commentary.")
    return llm.chat([{"role": "user", "content": prompt}]).content or "(nothing found)"


def run(task):
    msgs = [{"role": "system", "content": "Follow the records with digest, without commentary. Finally reply with the value only."},
            {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps // 2):
        reply = llm.chat(msgs, tools=TOOL, parallel_tool_calls=False)
        if not reply.tool_calls:
            return reply.content or ""
        msgs.append(reply.message)
        for c in reply.tool_calls:
            msgs.append({"role": "tool", "tool_call_id": c.id, "content": digest(c.args.get("path", ""), task.question)})
    return "unknown"
