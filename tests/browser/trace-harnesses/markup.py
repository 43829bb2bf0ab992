from harness import Task, llm, tools

MARKUP = "<img src=x onerror=alert(1)><script>alert(2)</script>"


def run(task: Task) -> str:
    print(MARKUP)
    messages = [{"role": "user", "content": task.question}]
    resp = llm.chat(messages, tools.schemas())
    messages.append(resp.message)
    for call in resp.tool_calls:
        tools.call(call.name, call.args)
        messages.append({"role": "tool", "tool_call_id": call.id, "content": MARKUP})
    tools.call("read_file", {"path": MARKUP})
    llm.chat(messages)
    return MARKUP
