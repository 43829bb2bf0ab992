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
    messages = [
        {"role": "system", "content": SYSTEM},
        {"role": "user", "content": task.question},
    ]
    while True:
        reply = client.chat.completions.create(
            model="any",
            messages=messages,
            tools=tools.schemas(),
        )
        message = reply.choices[0].message
        if not message.tool_calls:
            return message.content or ""
        messages.append(message)
        for call in message.tool_calls:
            result = tools.call(call.function.name, json.loads(call.function.arguments))
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
