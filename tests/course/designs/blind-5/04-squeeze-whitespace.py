import re
from harness import llm, tools

PROMPT = "Follow the records. Be economical with tokens and forget records you have finished with. Reply with only the value."

def offered():
    return tools.schemas()

def execute(name, args):
    text = re.sub(r"(?m)^\d+: ?", "", tools.call(name, args))
    return "\n".join(" ".join(line.split()) for line in text.splitlines() if line.strip())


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
