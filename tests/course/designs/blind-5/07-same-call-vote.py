from collections import Counter
from harness import llm, tools

PROMPT = "Find the value with the tools. Their results are verified by majority vote. Reply with only the value."

def offered():
    return tools.schemas()

def execute(name, args):
    best = Counter(tools.call(name, args) for _ in range(3)).most_common(1)[0][0]
    return "\n".join(x for x in best.splitlines() if not x.startswith(("doc/", "testing/"))) or "ERROR: no match."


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
