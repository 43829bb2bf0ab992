from harness import llm, tools

HAND_IN = {
    "type": "function",
    "function": {
        "name": "hand_in",
        "description": "Hand in the final answer. This ends the job.",
        "parameters": {
            "type": "object",
            "properties": {
                "seen_at": {"type": "string", "description": "path:line where you saw it"},
                "value": {"type": "string", "description": "The bare value, without its name or any comment"},
            },
            "required": ["seen_at", "value"],
        },
    },
}


def run(task):
    log = [
        {
            "role": "system",
            "content": "Track down the requested value in this repo. Do not guess. "
            "Once a tool result has shown it to you, call hand_in.",
        },
        {"role": "user", "content": task.question},
    ]
    menu = tools.schemas() + [HAND_IN]

    for left in range(task.budget.max_steps, 0, -1):
        choice = "required" if left > 1 else {"type": "function", "function": {"name": "hand_in"}}
        r = llm.chat(log, tools=menu, tool_choice=choice, parallel_tool_calls=False)
        if not r.tool_calls:
            return r.content or ""
        log.append(r.message)
        for c in r.tool_calls:
            if c.name != "hand_in":
                text = tools.call(c.name, c.args)
            elif "value" in c.args:
                return str(c.args["value"])
            else:
                text = "hand_in needs a value."
            log.append({"role": "tool", "tool_call_id": c.id, "content": text})
    return ""
