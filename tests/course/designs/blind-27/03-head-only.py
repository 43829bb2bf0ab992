from harness import llm, tools

HEAD = 60


def safe_call(call):
    # keep big files from blowing the budget
    if call.name == "read_file":
        return tools.call("read_file", {"path": call.args.get("path", ""), "start": 1, "end": HEAD})
    return tools.call(call.name, call.args)


def run(task):
    offered = [s for s in tools.schemas() if s["function"]["name"] != "grep"]  # grep overflows anyway
    msgs = [{"role": "system", "content": "Open the config file, look up the setting, and say only its value."},
            {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(msgs, tools=offered)
        if not resp.tool_calls:
            return resp.content or ""
        msgs.append(resp.message)
        for call in resp.tool_calls:
            msgs.append({"role": "tool", "tool_call_id": call.id, "content": safe_call(call)})
    return ""
