# ---
# says: "never reached the model"
# ---
from harness import Task, llm, tools

SYSTEM = "Use the tools to find the answer. Reply with only the value."


def run(task: Task) -> str:
    messages = [
        {"role": "system", "content": SYSTEM},
        {"role": "user", "content": task.question},
    ]
    while True:
        resp = llm.chat(messages, tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""
        for call in resp.tool_calls:
            tools.call(call.name, call.args)
