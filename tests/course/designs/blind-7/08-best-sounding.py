from harness import Task, llm, tools

PROMPT = "Use the tools to answer. Reply with only the value."
TOOLS = [s for s in tools.schemas() if s["function"]["name"] in ("find", "search", "fetch", "info", "tree")]

def execute(name, args):
    return tools.call(name, args)


def run(task: Task) -> str:
    messages = [{"role": "system", "content": PROMPT}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        reply = llm.chat(messages, tools=TOOLS)
        if not reply.tool_calls:
            return reply.content or ""
        messages.append(reply.message)
        for call in reply.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": execute(call.name, call.args)})
    return "unknown"
