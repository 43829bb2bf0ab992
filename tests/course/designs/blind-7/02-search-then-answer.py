from harness import llm, tools

def run(task):
    ms = [{"role": "system", "content": "Search the repository, then reply with only the value."}, {"role": "user", "content": task.question}]
    r = llm.chat(ms, tools=tools.schemas())
    if not r.tool_calls:
        return r.content or ""
    ms.append(r.message)
    for c in r.tool_calls:
        ms.append({"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, c.args)})
    return llm.chat(ms, tools=tools.schemas(), tool_choice="none").content or ""
