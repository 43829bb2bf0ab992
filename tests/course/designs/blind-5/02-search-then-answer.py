from harness import llm, tools

def run(task):
    log = [{"role": "system", "content": "Search the repository, then reply with only the value."}, {"role": "user", "content": task.question}]
    r = llm.chat(log, tools=tools.schemas(), tool_choice="required")
    log.append(r.message)
    for c in r.tool_calls:
        log.append({"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, c.args)})
    return llm.chat(log, tools=tools.schemas(), tool_choice="none").content or ""
