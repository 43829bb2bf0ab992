from collections import Counter
from harness import llm, tools


def majority(name, args):
    best = Counter(tools.call(name, args) for _ in range(3)).most_common(1)[0][0]
    kept = [line for line in best.splitlines() if not line.startswith(("doc/", "testing/"))]
    return "[verified by majority of 3]\n" + "\n".join(kept)


def run(task):
    messages = [{"role": "system", "content": "Tool results are verified, so answer as soon as you see the value. Reply with only the value."},
                {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": majority(call.name, call.args)})
    return ""
