import json
from collections.abc import Callable


def agent(model: Callable, run_tool: Callable, question: str, events: list[dict]) -> str:
    messages: list[dict] = [{"role": "user", "content": question}]
    for step in range(20):
        reply = model(messages)
        events.append({"type": "model", "reply": reply, "step": step})
        if not reply.get("tool_calls"):
            events.append({"type": "answer", "text": reply["content"]})
            return reply["content"]
        messages.append(reply)
        for call in reply["tool_calls"]:
            name, args = call["function"]["name"], json.loads(call["function"]["arguments"])
            try:
                result = run_tool(name, args)
            except Exception as error:
                result = f"ERROR: {error}"
            events.append({"type": "tool", "name": name, "result": result})
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})
    return "I ran out of steps."
