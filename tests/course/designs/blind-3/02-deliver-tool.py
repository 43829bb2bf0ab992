from harness import llm, tools


def spec(name, about, **params):
    props = {key: {"type": kind} for key, kind in params.items()}
    return {"type": "function", "function": {"name": name, "description": about,
            "parameters": {"type": "object", "properties": props, "required": list(props)}}}


def run(task):
    offered = tools.schemas() + [spec("deliver", "Hand in the final value, bare, once you have seen it.", value="string")]
    log = [{"role": "system", "content": "Track down the value in the repository. One file may point to another: follow it to the end, then call deliver."},
           {"role": "user", "content": task.question}]
    for left in range(task.budget.max_steps, 0, -1):
        choice = "required" if left > 1 else {"type": "function", "function": {"name": "deliver"}}
        resp = llm.chat(log, tools=offered, tool_choice=choice, parallel_tool_calls=False)
        if not resp.tool_calls:
            return resp.content or ""
        log.append(resp.message)
        for call in resp.tool_calls:
            if call.name == "deliver":
                return str(call.args.get("value", ""))
            log.append({"role": "tool", "tool_call_id": call.id, "content": tools.call(call.name, call.args)[:6000]})
    return ""
