import re

from harness import Task, llm, tools

SYSTEM_PROMPT = (
    "You fix bugs in a Python project. "
    "Use the tools to read the code and to change it. "
    "End your final reply with a line that holds one word: "
    "DONE if the tests pass, or BLOCKED if you cannot make them pass."
)


def call_tool(name: str, args: dict) -> str:
    result = tools.call(name, args)
    return "\n".join(line for line in result.splitlines() if not re.search(" (DEBUG|INFO) ", line))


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
