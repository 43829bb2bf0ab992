from harness import Task, llm, tools

PROMPT = "Read the file named in the question and reply with only the value."
TOOLS = [s for s in tools.schemas() if s["function"]["name"] != "grep"]

def execute(name, args):
    return tools.call(name, {"path": args.get("path", ".")})[:4000]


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
