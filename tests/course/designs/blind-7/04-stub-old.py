from harness import llm, tools

def run(task):
    ms = [{"role": "system", "content": "Follow the trail of records, reading each one whole, one at a time. Old records are cleared to save space; do not reread them. At the end reply with only the value."},
          {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        r = llm.chat(ms, tools=tools.schemas())
        if not r.tool_calls:
            return r.content or ""
        for m in ms:
            if m["role"] == "tool":
                m["content"] = "[already read; cleared]"
        ms.append(r.message)
        ms += [{"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, c.args)} for c in r.tool_calls]
    return ""
