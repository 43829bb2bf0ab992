from harness import llm, tools

SUBMIT = {"type": "function", "function": {
    "name": "hand_in", "description": "Hand in the final answer once you have seen the actual value.",
    "parameters": {"type": "object", "properties": {
        "source": {"type": "string", "description": "The file where you saw it."},
        "value": {"type": "string", "description": "The bare value."}}, "required": ["source", "value"]}}}


def run(task):
    msgs = [
        {"role": "system", "content": "Track down a value in the repository. A hit may only point to another file: follow it. End by calling hand_in."},
        {"role": "user", "content": task.question},
    ]
    for step in range(1, task.budget.max_steps + 1):
        choice = "required" if step < task.budget.max_steps else {"type": "function", "function": {"name": "hand_in"}}
        reply = llm.chat(msgs, tools=tools.schemas() + [SUBMIT], tool_choice=choice)
        msgs.append(reply.message)
        for c in reply.tool_calls:
            if c.name == "hand_in":
                return str(c.args.get("value", ""))
            msgs.append({"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, c.args)})
    return "unknown"
