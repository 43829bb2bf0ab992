from harness import llm, tools

KEEP = {"find", "search", "fetch", "info", "tree"}  # the ones with clear descriptions


def run(task):
    offered = [s for s in tools.schemas() if s["function"]["name"] in KEEP]
    messages = [{"role": "system", "content": "Use the tools to answer the question about the repository. Reply with only the value."},
                {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=offered)
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": tools.call(call.name, call.args)})
    return ""
