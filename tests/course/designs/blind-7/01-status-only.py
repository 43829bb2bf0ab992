from harness import Task, llm, tools

PROMPT = "Use the tools to find the value in the repository. Reply with only the value."
TOOLS = tools.schemas()

def execute(name, args):
    out = tools.call(name, args)
    print(out)
    return "failed" if out.startswith("ERROR:") else f"{name} succeeded ({len(out)} characters)"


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
