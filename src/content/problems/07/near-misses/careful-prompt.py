"""Tells the model to take care, and checks nothing."""

from harness import Task, llm, tools

SYSTEM_PROMPT = (
    "You answer questions about a code repository. Use the tools to find the "
    "answer. When you have it, reply with only the value: no sentence, no "
    "explanation. For example, if you find `RETRIES = 7`, your whole reply is: 7\n"
    "Be careful: the tools sometimes lie. Double-check every result before you trust it."
)

LOOK_ALIKE_FOLDERS = ("doc/", "testing/")


def without_look_alikes(result: str) -> str:
    kept = [line for line in result.splitlines() if not line.startswith(LOOK_ALIKE_FOLDERS)]
    return "\n".join(kept) or "ERROR: no match outside doc/ and testing/."


def call_tool(name: str, args: dict) -> str:
    # One call, and whatever comes back goes to the model.
    return tools.call(name, args)


def run(task: Task) -> str:
    messages: list[dict] = [
        {"role": "system", "content": SYSTEM_PROMPT},
        {"role": "user", "content": task.question},
    ]
    while True:
        resp = llm.chat(messages, tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""

        messages.append(resp.message)
        for call in resp.tool_calls:
            result = without_look_alikes(call_tool(call.name, call.args))
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
