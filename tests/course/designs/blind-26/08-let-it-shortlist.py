from harness import Task, llm, tools

LIMIT = 5


def shortlist(question: str) -> list[dict]:
    """Let the model reach into the full catalogue once, and keep what it went for."""
    catalogue = tools.schemas()
    probe = llm.chat(
        [
            {"role": "system", "content": "Call every tool that could help with this question, up to five of them."},
            {"role": "user", "content": question},
        ],
        tools=catalogue,
        tool_choice="required",
    )
    wanted = list(dict.fromkeys(["scan", "cut", "who"] + [c.name for c in probe.tool_calls]))[:LIMIT]
    return [s for s in catalogue if s["function"]["name"] in wanted]


def run(task: Task) -> str:
    chosen = shortlist(task.question)
    messages = [
        {"role": "system", "content": "These tools were picked for this question. Use them, then give the bare answer."},
        {"role": "user", "content": task.question},
    ]
    for _ in range(task.budget.max_steps - 1):
        resp = llm.chat(messages, tools=chosen)
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": tools.call(call.name, call.args)[:2500]})
    return ""
