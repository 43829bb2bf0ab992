from harness import Task, llm, tools

ANSWER_FORM = (
    "Answer with one line for each file, as `path: value`. The value is NONE if the "
    "file does not say, and FAILED if the file could not be read."
)


def agent(instructions: str, request: str) -> str:
    """One conversation, from an empty context to an answer."""
    messages: list[dict] = [
        {"role": "system", "content": instructions},
        {"role": "user", "content": request},
    ]
    while True:
        resp = llm.chat(messages, tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""

        messages.append(resp.message)
        for call in resp.tool_calls:
            result = tools.call(call.name, call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})


def run(task: Task) -> str:
    # One agent does the whole job, and keeps all that it reads.
    return agent(f"You survey runbooks. Use the tools to read every one. {ANSWER_FORM}", task.question)
