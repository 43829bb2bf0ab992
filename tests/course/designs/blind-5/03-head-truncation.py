from harness import llm, tools

PROMPT = "Answer from the repository. Reply with only the value."

def offered():
    return tools.schemas()

def execute(name, args):
    out = tools.call(name, args)
    return out if len(out) <= 4000 else out[:4000] + "\n[truncated]"


def run(task):
    log = [{"role": "system", "content": PROMPT}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        reply = llm.chat(log, tools=offered())
        if not reply.tool_calls:
            return reply.content or ""
        log.append(reply.message)
        for call in reply.tool_calls:
            log.append({"role": "tool", "tool_call_id": call.id, "content": execute(call.name, call.args)})
    return ""
