from harness import Task, llm, tools

SYSTEM = (
    "Follow the chain of meeting records. Read each record in full, one at a time: somewhere in it a "
    "line names the next. Earlier records get cleared from view once you have moved on, and you will "
    "not need them again. The last record has the answer; state just that value."
)


def run(task: Task) -> str:
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.question}]
    live = []
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=tools.schemas(), parallel_tool_calls=False)
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            text = tools.call(call.name, {"path": call.args.get("path", "")})
            entry = {"role": "tool", "tool_call_id": call.id, "content": text}
            if not text.startswith("ERROR:"):
                while live:
                    live.pop()["content"] = "[read, then cleared]"
                live.append(entry)
            messages.append(entry)
    return ""
