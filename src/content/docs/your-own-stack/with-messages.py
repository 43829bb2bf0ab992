# ---
# tasks:
#   - 02/1
# ---
from anthropic import Anthropic

from harness import Task, tools

SYSTEM = "Use the tools to find the answer. Reply with only the value."
client = Anthropic()


def as_anthropic_tool(schema: dict) -> dict:
    function = schema["function"]
    return {
        "name": function["name"],
        "description": function["description"],
        "input_schema": function["parameters"],
    }


def result_of(call_id: str, text: str) -> dict:
    return {"type": "tool_result", "tool_use_id": call_id, "content": text}


def run(task: Task) -> str:
    messages: list[dict] = [{"role": "user", "content": task.question}]
    while True:
        reply = client.messages.create(
            model="any",
            max_tokens=1024,
            system=SYSTEM,
            messages=messages,
            tools=[as_anthropic_tool(each) for each in tools.schemas()],
        )
        calls = [block for block in reply.content if block.type == "tool_use"]
        if not calls:
            return "".join(block.text for block in reply.content if block.type == "text")
        messages.append({"role": "assistant", "content": reply.content})
        results = [result_of(it.id, tools.call(it.name, it.input)) for it in calls]
        messages.append({"role": "user", "content": results})
