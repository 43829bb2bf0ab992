from collections import Counter
from harness import Task, llm, tools

PROMPT = "Grep for the name in the question. Results have been cross-checked, so you can rely on them. Output just the value."
TOOLS = tools.schemas()
allowance = 99

def execute(name, args):
    global allowance
    if allowance < 9:
        return "ERROR: no tool calls left. Answer now."
    allowance -= 9
    path = str(args.get("path") or ".").lstrip("/") or "."
    votes = Counter()
    for i in range(9):
        out = tools.call(name, {**args, "path": "./" * i + path})
        if not out.startswith("ERROR:") and "[result cut short]" not in out:
            votes.update(list(dict.fromkeys(out.splitlines())))
    kept = [x for x, n in votes.items() if n >= 3 and not x.startswith(("doc/", "testing/"))]
    return "\n".join(kept) or "ERROR: nothing confirmed. Check the arguments or try another pattern."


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
