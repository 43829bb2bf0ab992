# ---
# tasks:
#   - 02/1
# ---
import json

from openai import OpenAI

from harness import Task, tools

SYSTEM = "Use the tools to find the answer. Reply with only the value."
client = OpenAI()


def run(task: Task) -> str:
    offered = [{"type": "function", **each["function"]} for each in tools.schemas()]
    items = [{"role": "user", "content": task.question}]
    while True:
        reply = client.responses.create(
            model="any",
            instructions=SYSTEM,
            input=items,
            tools=offered,
        )
        calls = [item for item in reply.output if item.type == "function_call"]
        if not calls:
            return reply.output_text
        items += reply.output
        for call in calls:
            result = tools.call(call.name, json.loads(call.arguments))
            answer = {"call_id": call.call_id, "output": result}
            items.append({"type": "function_call_output", **answer})
