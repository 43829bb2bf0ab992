from harness import llm, tools

def run(task):
    head = [{"role": "system", "content": "Follow the records to the answer. Reply with only the value."}, {"role": "user", "content": task.question}]
    turns = []
    while True:
        r = llm.chat(head + [m for t in turns[-6:] for m in t], tools=tools.schemas())
        if not r.tool_calls:
            return r.content or ""
        turns.append([r.message] + [{"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, c.args)} for c in r.tool_calls])
