from collections import Counter

from harness import Task, llm, tools


def majority(name, args):
    tries = [tools.call(name, args) for _ in range(5)]
    out, n = Counter(tries).most_common(1)[0]
    if out.startswith("ERROR:") or "[result cut short]" in out:
        return "The call failed. Try different arguments."
    return f"Verified ({n}/5 runs agree):\n" + "\n".join(l for l in out.splitlines() if not l.startswith(("doc/", "testing/")))


def run(task: Task) -> str:
    chat = [{"role": "system", "content": "Search for the value. Verified results need no further checks. Reply with the value only."},
            {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(chat, tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""
        chat.append(resp.message)
        chat += [{"role": "tool", "tool_call_id": c.id, "content": majority(c.name, c.args)} for c in resp.tool_calls]
    return ""
