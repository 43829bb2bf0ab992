# ---
# says: "`events` is still empty"
# ---
import json
from collections.abc import Callable


def agent(model: Callable, run_tool: Callable, question: str, events: list[dict]) -> str:
    messages: list[dict] = [{"role": "user", "content": question}]
    for _ in range(10):
        reply = model(messages)
        if not reply.get("tool_calls"):
            return reply["content"]
        messages.append(reply)
        for call in reply["tool_calls"]:
            name, args = call["function"]["name"], json.loads(call["function"]["arguments"])
            result = run_tool(name, args)
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})
    return "I ran out of steps."


def run_tool(name: str, args: dict) -> str:
    return {"tea": "3.00"}[args["item"]]


call = {"id": "a", "function": {"name": "price", "arguments": '{"item": "tea"}'}}
script = [
    {"role": "assistant", "tool_calls": [call]},
    {"role": "assistant", "content": "3.00"},
]
events: list[dict] = []
agent(lambda messages: script.pop(0), run_tool, "What does tea cost?", events)
for event in events:
    print(event)
