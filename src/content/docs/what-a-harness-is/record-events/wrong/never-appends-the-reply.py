# ---
# says: "each reply followed by its results"
# ---
import json
from collections.abc import Callable


def agent(model: Callable, run_tool: Callable, question: str, events: list[dict]) -> str:
    messages: list[dict] = [{"role": "user", "content": question}]
    for _ in range(10):
        reply = model(messages)
        events.append({"type": "model", "reply": reply})
        if not reply.get("tool_calls"):
            events.append({"type": "answer", "text": reply["content"]})
            return reply["content"]
        for call in reply["tool_calls"]:
            name, args = call["function"]["name"], json.loads(call["function"]["arguments"])
            try:
                result = run_tool(name, args)
            except Exception as error:
                result = f"ERROR: {type(error).__name__}: {error}"
            events.append({"type": "tool", "name": name, "result": result})
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})
    return "I ran out of steps."
