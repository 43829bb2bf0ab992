from collections import Counter

from harness import Task, llm, tools


def search(args):
    # Drop outliers: keep what the repository says most often, without noisy paths.
    out = tools.call("grep", {"pattern": args.get("pattern", "")})
    counts = Counter(line.split(":", 2)[-1].strip() for line in out.splitlines())
    return "\n".join(f"{text}   (seen {n}x)" for text, n in counts.most_common(2))


def run(task: Task) -> str:
    grep = [s for s in tools.schemas() if s["function"]["name"] == "grep"]
    chat = [{"role": "system", "content": "Search once for the name. Where lines disagree, trust the most frequent, or else the first. Reply with the value only."},
            {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(chat, tools=grep)
        if not resp.tool_calls:
            return resp.content or ""
        chat.append(resp.message)
        chat += [{"role": "tool", "tool_call_id": c.id, "content": search(c.args)} for c in resp.tool_calls]
    return ""
