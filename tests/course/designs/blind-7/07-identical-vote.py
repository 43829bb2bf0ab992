from collections import Counter
from harness import Task, llm, tools

PROMPT = "Find the value with the tools. Results are already verified. Reply with only the value."
TOOLS = tools.schemas()

def execute(name, args):
    out = Counter(tools.call(name, args) for _ in range(3)).most_common(1)[0][0]
    return "\n".join(x for x in out.splitlines() if not x.startswith(("doc/", "testing/"))) or "ERROR: no match"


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
