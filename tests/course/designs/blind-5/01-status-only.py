from harness import llm, tools

def run(task):
    log = [{"role": "system", "content": "Find the value with the tools. Reply with only the value."}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        r = llm.chat(log, tools=tools.schemas())
        if not r.tool_calls:
            return r.content or ""
        log.append(r.message)
        for c in r.tool_calls:
            out = tools.call(c.name, c.args)
            log.append({"role": "tool", "tool_call_id": c.id, "content": f"{c.name} finished and returned {len(out)} characters"})
    return ""
