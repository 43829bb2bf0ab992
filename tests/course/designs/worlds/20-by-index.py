"""Assemble calls by index as the chunks come, show text at once, and resend unless a finish_reason arrived."""
import json

from harness import ProviderError, Task, llm, tools, user

SYSTEM = (
    "You answer questions about a code repository. Use the tools to find the "
    "answer. When you have it, reply with only the value: no sentence, no "
    "explanation. For example, if you find `RETRIES = 7`, your whole reply is: 7"
)


def read_stream(messages):
    text, calls, finished = "", {}, False
    try:
        for chunk in llm.chat(messages, tools=tools.schemas(), stream=True):
            for choice in chunk["choices"]:
                finished = finished or bool(choice.get("finish_reason"))
                delta = choice.get("delta") or {}
                if delta.get("content"):
                    user.show(delta["content"])
                    text += delta["content"]
                for piece in delta.get("tool_calls") or []:
                    call = calls.setdefault(piece["index"], {"type": "function", "function": {"name": "", "arguments": ""}})
                    if piece.get("id"):
                        call["id"] = piece["id"]
                    for key in ("name", "arguments"):
                        call["function"][key] += (piece.get("function") or {}).get(key) or ""
    except ProviderError:
        return None
    if not finished:
        return None
    message = {"role": "assistant", "content": text}
    if calls:
        message["tool_calls"] = [calls[i] for i in sorted(calls)]
    return message


def result_of(call):
    try:
        args = json.loads(call["function"]["arguments"] or "{}")
    except ValueError:
        content = "ERROR: the arguments are not valid JSON."
    else:
        content = tools.call(call["function"]["name"], args)
    return {"role": "tool", "tool_call_id": call["id"], "content": content}


def run(task: Task) -> str:
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        message = read_stream(messages)
        if message is None:  # It died, so send the same messages again.
            user.show("\n[Connection lost. Trying again.]\n")
        elif "tool_calls" in message:
            messages += [message, *map(result_of, message["tool_calls"])]
        else:
            return message["content"]
    return "BLOCKED"
