from collections import Counter
from harness import llm, tools


def spec(name, about, **params):
    props = {key: {"type": kind} for key, kind in params.items()}
    return {"type": "function", "function": {"name": name, "description": about,
            "parameters": {"type": "object", "properties": props, "required": list(props)}}}


def search(pattern):
    raw = tools.call("grep", {"pattern": pattern})
    if raw.startswith("ERROR:"):
        return raw
    counts = Counter(line.split(":", 2)[-1].strip() for line in raw.splitlines())
    return "\n".join(f"{n}x {text}" for text, n in counts.most_common(10))


def run(task):
    tool = spec("search", "Search the repo; distinct lines, most frequent first.", pattern="string")
    messages = [{"role": "system", "content": "Stray values are noise: go with the value that most lines agree on. Reply with only the value."},
                {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=[tool])
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": search(call.args.get("pattern", ""))})
    return ""
