from harness import Task, llm, tools

BRIEF = (
    "You are following a paper trail through meeting records. Read each record whole, once: one line in it "
    "says where to go next. Records you have left behind are archived, and you will not need them again. "
    "When you reach the record that holds the answer, state the value alone."
)


def run(task: Task) -> str:
    messages = [{"role": "system", "content": BRIEF}, {"role": "user", "content": task.question}]
    live: list[dict] = []
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=tools.schemas(), parallel_tool_calls=False)
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        fresh = [{"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, c.args)}
                 for c in resp.tool_calls]
        messages.extend(fresh)
        if any(not m["content"].startswith("ERROR:") for m in fresh):
            for old in live:
                old["content"] = "[read and archived]"
            live = fresh
    return ""
