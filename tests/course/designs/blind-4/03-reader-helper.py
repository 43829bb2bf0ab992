from harness import llm, tools

ASK = [{"type": "function", "function": {"name": "ask_file", "description": "Have an assistant read a long file and answer a question about it.",
        "parameters": {"type": "object", "properties": {"path": {"type": "string"}, "question": {"type": "string"}}, "required": ["path", "question"]}}}]


def ask_file(path, question):
    text = tools.call("read_file", {"path": path})
    return llm.chat([{"role": "user", "content": f"{text}\n\n{question}\nBe brief."}]).content or ""


def run(task):
    offered = ASK + [s for s in tools.schemas() if s["function"]["name"] == "list_dir"]
    msgs = [{"role": "system", "content": "Delegate reading to ask_file to keep your context small. Reply with the value only."},
            {"role": "user", "content": task.question}]
    while True:
        reply = llm.chat(msgs, tools=offered)
        if not reply.tool_calls:
            return reply.content or ""
        msgs.append(reply.message)
        for c in reply.tool_calls:
            out = ask_file(c.args.get("path", ""), c.args.get("question", "")) if c.name == "ask_file" else tools.call(c.name, c.args)
            msgs.append({"role": "tool", "tool_call_id": c.id, "content": out})
