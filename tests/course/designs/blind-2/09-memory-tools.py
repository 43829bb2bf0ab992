from harness import MemoryFull, Task, llm, memory

REMEMBER = {"type": "function", "function": {
    "name": "remember", "description": "Store one fact. The same topic overwrites.",
    "parameters": {"type": "object", "required": ["topic", "value"], "properties": {"topic": {"type": "string"}, "value": {"type": "string"}}}}}


def run(task: Task) -> str:
    if task.session == 2:
        recall = {"type": "function", "function": {"name": "recall", "description": "Fetch the stored fact that answers the question.",
                  "parameters": {"type": "object", "required": ["topic"], "properties": {"topic": {"type": "string", "enum": memory.keys()}}}}}
        resp = llm.chat([{"role": "user", "content": task.question}], tools=[recall], tool_choice="required")
        return memory.get(resp.tool_calls[0].args.get("topic", "")) or ""
    chat = [{"role": "system", "content": "These notes hold ten lasting facts. Call remember for all ten in one go, with a short clear topic and the latest bare value. Then say done."},
            {"role": "user", "content": "\n".join(l for l in task.question.splitlines() if "`" in l)}]
    for _ in range(10):
        resp = llm.chat(chat, tools=[REMEMBER])
        chat.append(resp.message)
        for call in resp.tool_calls:
            try:
                memory.save(call.args["topic"], str(call.args["value"]))
                out = "stored"
            except MemoryFull:
                out = "memory is full"
            chat.append({"role": "tool", "tool_call_id": call.id, "content": out})
        if not resp.tool_calls or len(memory.keys()) >= 10:
            break
    return "ok"
