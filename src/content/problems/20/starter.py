import json

from harness import Task, llm, tools, user

SYSTEM_PROMPT = (
    "You answer questions about a code repository. Use the tools to find the "
    "answer. When you have it, reply with only the value: no sentence, no "
    "explanation. For example, if you find `RETRIES = 7`, your whole reply is: 7"
)


def read_stream(messages: list[dict]) -> dict:
    """Shows the reply as it arrives, and puts its pieces together as one message."""
    text = ""
    calls: list[dict] = []
    for chunk in llm.chat(messages, tools=tools.schemas(), stream=True):
        for choice in chunk["choices"]:
            delta = choice["delta"]
            if delta.get("content"):
                user.show(delta["content"])
                text += delta["content"]
            # A call starts with its id and its name. Its arguments follow, bit by bit.
            for piece in delta.get("tool_calls", []):
                if "id" in piece:
                    function = {"name": piece["function"]["name"], "arguments": ""}
                    calls.append({"id": piece["id"], "type": "function", "function": function})
                calls[-1]["function"]["arguments"] += piece["function"]["arguments"]

    # No more chunks are coming.
    message: dict = {"role": "assistant", "content": text}
    if calls:
        message["tool_calls"] = calls
    return message


def run(task: Task) -> str:
    messages: list[dict] = [
        {"role": "system", "content": SYSTEM_PROMPT},
        {"role": "user", "content": task.question},
    ]
    while True:
        message = read_stream(messages)
        if not message.get("tool_calls"):
            return message["content"]

        messages.append(message)
        for call in message["tool_calls"]:
            args = json.loads(call["function"]["arguments"] or "{}")
            result = tools.call(call["function"]["name"], args)
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})
