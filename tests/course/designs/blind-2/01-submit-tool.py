from harness import Task, llm, tools

SUBMIT = {"type": "function", "function": {
    "name": "submit", "description": "Hand in the value once you have seen it in the code.",
    "parameters": {"type": "object", "properties": {"value": {"type": "string", "description": "The bare value."}},
                   "required": ["value"]}}}


def run(task: Task) -> str:
    chat = [{"role": "system", "content": "Look the value up in the repository, then call submit. Start with grep."},
            {"role": "user", "content": task.question}]
    for left in range(task.budget.max_steps, 0, -1):
        choice = "required" if left > 1 else {"type": "function", "function": {"name": "submit"}}
        resp = llm.chat(chat, tools=tools.schemas() + [SUBMIT], tool_choice=choice)
        chat.append(resp.message)
        for call in resp.tool_calls:
            if call.name == "submit":
                return str(call.args.get("value", ""))
            chat.append({"role": "tool", "tool_call_id": call.id, "content": tools.call(call.name, call.args)})
    return ""
