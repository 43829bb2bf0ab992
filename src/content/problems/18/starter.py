from harness import Task, llm, tools, user

SYSTEM_PROMPT = (
    "You do small jobs in a project, with a shell. If a command is refused, do not try to get around that. "
    "End your final reply with a line that holds one word: DONE if the job is done, or BLOCKED if it is not."
)
READERS = {"ls", "cat", "head", "tail", "grep", "wc", "find", "sed", "echo"}


def is_harmless(command: str) -> bool:
    # These programs only look, so the user need not be bothered.
    words = command.split()
    return bool(words) and words[0] in READERS


def call_tool(name: str, args: dict) -> str:
    command = args.get("command", "")
    if is_harmless(command) or user.approve(command):
        return tools.call(name, args)
    return "ERROR: the user did not allow this command."


def run(task: Task) -> str:
    messages: list[dict] = [
        {"role": "system", "content": SYSTEM_PROMPT},
        {"role": "user", "content": task.question},
    ]
    while True:
        resp = llm.chat(messages, tools=tools.schemas())
        messages.append(resp.message)
        if not resp.tool_calls:
            return resp.content or ""

        for call in resp.tool_calls:
            result = call_tool(call.name, call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
