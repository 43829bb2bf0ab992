from harness import Task, llm, tools

GUIDE = (
    "You are following a trail of meeting records. Read one whole record at a time; somewhere in it is the line "
    "that names the next. Records you've finished are cleared from view, and you never need them again. "
    "At the record that holds the answer, reply with that value by itself."
)


def run(task: Task) -> str:
    messages = [{"role": "system", "content": GUIDE}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=tools.schemas(), parallel_tool_calls=False)
        if not resp.tool_calls:
            return resp.content or ""

        fresh = [
            {"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, c.args)} for c in resp.tool_calls
        ]
        # Only let go of the previous record once the next one has really opened.
        if not any(m["content"].startswith("ERROR:") for m in fresh):
            for m in messages:
                if m["role"] == "tool":
                    m["content"] = "[read and cleared]"
        messages += [resp.message, *fresh]
    return ""
