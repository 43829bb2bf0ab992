import json
from collections.abc import Callable


def agent(model: Callable, run_tool: Callable, question: str) -> str:
    messages: list[dict] = [{"role": "user", "content": question}]
    for _ in range(10):
        reply = model(messages)
        if "tool_calls" not in reply:
            return reply["content"]
        messages.append(reply)
        for call in reply["tool_calls"]:
            name, args = call["function"]["name"], json.loads(call["function"]["arguments"])
            result = run_tool(name, args)
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})
    return "I ran out of steps."


CALL = {"id": "a", "function": {"name": "price", "arguments": '{"item": "tea"}'}}
SCRIPT = [
    {"role": "assistant", "content": "Checking.", "tool_calls": [CALL]},
    {"role": "assistant", "content": "3.00"},
]
