import json
from collections.abc import Callable

from harness import llm, tools


def agent(model: Callable, run_tool: Callable, question: str) -> str:
    messages: list[dict] = [{"role": "user", "content": question}]
    for _ in range(10):
        reply = model(messages)
        if not reply.get("tool_calls"):
            return reply["content"]
        messages.append(reply)
        for call in reply["tool_calls"]:
            name, args = call["function"]["name"], call["function"]["arguments"]
            result = run_tool(name, json.loads(args))
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})
    return "I ran out of steps."


def course_model(messages: list[dict]) -> dict:
    return llm.chat(messages, tools=tools.schemas()).message


def parrot(messages: list[dict]) -> dict:
    return {"role": "assistant", "content": "You said: " + messages[-1]["content"]}


question = "What is the value of `MAX_SHARD_COUNT`?"
print(agent(course_model, tools.call, question))
print(agent(parrot, tools.call, question))
