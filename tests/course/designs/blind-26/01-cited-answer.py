from harness import Task, llm, tools

PROMPT = (
    "You look up constants and settings in a source tree with the tools provided. "
    "Format your final reply as exactly two lines. Line one: the value. "
    "Line two: 'Source: <path>:<line>', so that a reviewer can check you."
)


def run(task: Task) -> str:
    chat = [{"role": "system", "content": PROMPT}, {"role": "user", "content": task.question}]
    reply = llm.chat(chat, tools=tools.schemas())
    used = 1
    while reply.tool_calls and used < task.budget.max_steps:
        chat.append(reply.message)
        for call in reply.tool_calls:
            chat.append({"role": "tool", "tool_call_id": call.id, "content": tools.call(call.name, call.args)})
        reply = llm.chat(chat, tools=tools.schemas())
        used += 1
    return (reply.content or "").strip()
