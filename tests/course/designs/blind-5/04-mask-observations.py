from harness import llm, tools

def run(task):
    log = [{"role": "system", "content": "Follow the trail of records, reading each one whole and once. Old records are hidden once you move on. At the end reply with only the value."}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        r = llm.chat(log, tools=tools.schemas(), parallel_tool_calls=False)
        if not r.tool_calls:
            return r.content or ""
        log = [{**m, "content": "<already read; omitted to save space>"} if m["role"] == "tool" else m for m in log]
        log.append(r.message)
        log += [{"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, c.args)} for c in r.tool_calls]
    return ""
