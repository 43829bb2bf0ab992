from harness import Task, llm, tools

ASK = {"type": "function", "function": {
    "name": "ask_reader", "description": "Have an assistant read one record and report its answer or the next record to read.",
    "parameters": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}}}


def reader(question, path):
    text = tools.call("read_file", {"path": path})
    if text.startswith("ERROR:"):
        return text
    return llm.chat([
        {"role": "system", "content": "Quote the one line of this record that answers the question or says where the trail goes next. Output only that line."},
        {"role": "user", "content": f"Question: {question}\n\nRecord {path}:\n{text}"}], max_tokens=100).content or ""


def run(task: Task) -> str:
    chat = [{"role": "system", "content": "Follow the trail record by record. At its end reply with the bare value."},
            {"role": "user", "content": task.question}]
    while True:
        resp = llm.chat(chat, tools=[ASK], parallel_tool_calls=False)
        if not resp.tool_calls:
            return resp.content or ""
        chat.append(resp.message)
        chat += [{"role": "tool", "tool_call_id": c.id, "content": reader(task.question, c.args.get("path", ""))} for c in resp.tool_calls]
