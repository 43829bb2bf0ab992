from harness import llm, tools


def run(task):
    visited, latest = [], []
    for _ in range(task.budget.max_steps):
        system = "Follow the trail of records, reading each one whole, once. At its end reply with the value alone."
        if visited:
            system += " Opened so far, in order: " + " > ".join(visited) + ". Only the newest is shown; go on from it."
        resp = llm.chat([{"role": "system", "content": system}, {"role": "user", "content": task.question}] + latest,
                        tools=tools.schemas(), parallel_tool_calls=False)
        if not resp.tool_calls:
            return resp.content or ""
        latest = [resp.message]
        for call in resp.tool_calls:
            visited.append(str(call.args.get("path")))
            latest.append({"role": "tool", "tool_call_id": call.id, "content": tools.call(call.name, call.args)})
    return ""
