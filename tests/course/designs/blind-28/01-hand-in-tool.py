from harness import Task, llm, tools

HAND_IN = {
    "type": "function",
    "function": {
        "name": "hand_in",
        "description": "Submit the final answer. This ends the job.",
        "parameters": {
            "type": "object",
            "properties": {
                "value": {"type": "string", "description": "The literal value, without its name or any comment."},
                "seen_at": {"type": "string", "description": "path:line where it was found."},
            },
            "required": ["value"],
        },
    },
}


def run(task: Task) -> str:
    convo = [
        {"role": "system", "content": "Track down the requested value in the repo (grep is usually "
         "quickest). As soon as a result shows it, pass it to hand_in. You get six turns."},
        {"role": "user", "content": task.question},
    ]
    last = task.budget.max_steps - 1
    for turn in range(last + 1):
        choice = {"type": "function", "function": {"name": "hand_in"}} if turn == last else "required"
        reply = llm.chat(convo, tools=tools.schemas() + [HAND_IN], tool_choice=choice)
        convo.append(reply.message)
        for c in reply.tool_calls:
            if c.name != "hand_in":
                text = tools.call(c.name, c.args)[:8000]
            elif "value" in c.args:
                return str(c.args["value"])
            else:
                text = "hand_in needs a `value`."
            convo.append({"role": "tool", "tool_call_id": c.id, "content": text})
    return "unknown"
