"""Takes calls whose arguments end in a brace for a whole reply."""

import json

from harness import ProviderError, Task, llm, tools, user

SYSTEM_PROMPT = (
    "You answer questions about a code repository. Use the tools to find the "
    "answer. When you have it, reply with only the value: no sentence, no "
    "explanation. For example, if you find `RETRIES = 7`, your whole reply is: 7"
)

MAX_TRIES = 4


def read_stream(messages: list[dict]) -> dict | None:
    """Shows the reply as it arrives. Returns it as one message, or None if the stream died."""
    text = ""
    calls: dict[int, dict] = {}
    finish_reason = None
    try:
        for chunk in llm.chat(messages, tools=tools.schemas(), stream=True):
            for choice in chunk["choices"]:
                delta = choice["delta"]
                finish_reason = choice["finish_reason"] or finish_reason
                if delta.get("content"):
                    user.show(delta["content"])
                    text += delta["content"]
                for piece in delta.get("tool_calls", []):
                    if "id" in piece:
                        function = {"name": piece["function"]["name"], "arguments": ""}
                        calls[piece["index"]] = {"id": piece["id"], "type": "function", "function": function}
                    calls[piece["index"]]["function"]["arguments"] += piece["function"]["arguments"]
    except ProviderError:
        return None
    looks_whole = calls and all(call["function"]["arguments"].endswith("}") for call in calls.values())
    if finish_reason is None and not looks_whole:
        return None

    message: dict = {"role": "assistant", "content": text}
    if calls:
        message["tool_calls"] = list(calls.values())
    return message


def ask(messages: list[dict]) -> dict:
    for _ in range(MAX_TRIES):
        message = read_stream(messages)
        if message is not None:
            return message
        user.show("\n[The connection was lost. Starting this reply again.]\n")
    raise RuntimeError(f"{MAX_TRIES} streams died in a row.")


def run(task: Task) -> str:
    messages: list[dict] = [
        {"role": "system", "content": SYSTEM_PROMPT},
        {"role": "user", "content": task.question},
    ]
    while True:
        message = ask(messages)
        if not message.get("tool_calls"):
            return message["content"]

        messages.append(message)
        for call in message["tool_calls"]:
            args = json.loads(call["function"]["arguments"] or "{}")
            result = tools.call(call["function"]["name"], args)
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})
