from harness import llm, tools

KEEP = {"find", "search", "fetch", "info", "tree"}  # the ones with proper descriptions


def run(task):
    offered = [s for s in tools.schemas() if s["function"]["name"] in KEEP]
    msgs = [{"role": "system", "content": "Pick the most suitable tool for the question. Reply with the value only."},
            {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        reply = llm.chat(msgs, tools=offered)
        if not reply.tool_calls:
            return reply.content or ""
        msgs.append(reply.message)
        msgs += [{"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, c.args)} for c in reply.tool_calls]
    return "unknown"
