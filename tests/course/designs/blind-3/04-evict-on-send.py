from harness import llm, tools


def render(history):
    good = [i for i, m in enumerate(history) if m["role"] == "tool" and not m["content"].startswith("ERROR:")]
    return [{**m, "content": "<evicted; already followed>"} if i in good[:-1] else m for i, m in enumerate(history)]


def run(task):
    history = [{"role": "system", "content": "Read each record in full and go to the one it names. Never go back. No commentary. Final reply: the value only."},
               {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(render(history), tools=tools.schemas(), parallel_tool_calls=False)
        if not resp.tool_calls:
            return resp.content or ""
        history.append(resp.message)
        for call in resp.tool_calls:
            history.append({"role": "tool", "tool_call_id": call.id, "content": tools.call(call.name, call.args)})
    return ""
