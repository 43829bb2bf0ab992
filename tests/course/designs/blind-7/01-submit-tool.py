from harness import llm, tools

SUBMIT = {"type": "function", "function": {"name": "submit", "description": "Hand in your final answer and end the task.",
    "parameters": {"type": "object", "properties": {"value": {"type": "string", "description": "The bare value."}}, "required": ["value"]}}}

def run(task):
    history = [{"role": "system", "content": "Look up the requested value in the repository. Once you have seen it, call submit with the bare value."},
               {"role": "user", "content": task.question}]
    for left in range(task.budget.max_steps, 0, -1):
        choice = "required" if left > 1 else {"type": "function", "function": {"name": "submit"}}
        r = llm.chat(history, tools=tools.schemas() + [SUBMIT], tool_choice=choice)
        if not r.tool_calls:
            return r.content or ""
        history.append(r.message)
        for c in r.tool_calls:
            if c.name == "submit":
                return str(c.args.get("value", ""))
            history.append({"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, c.args)})
    return ""
