"""Two passes: record the stream while echoing text, stop at the finish_reason, and only then fold the recording into a message."""
import json

from harness import ProviderError, Task, llm, tools, user

SYSTEM = (
    "You answer questions about a code repository. Use the tools to find the "
    "answer. When you have it, reply with only the value: no sentence, no "
    "explanation. For example, if you find `RETRIES = 7`, your whole reply is: 7"
)


def record(messages):
    deltas = []
    try:
        for chunk in llm.chat(messages, tools=tools.schemas(), stream=True):
            for choice in chunk["choices"]:
                deltas.append(choice.get("delta") or {})
                if deltas[-1].get("content"):
                    user.show(deltas[-1]["content"])
                if choice.get("finish_reason"):
                    return deltas
    except ProviderError:
        pass
    return None


def read_stream(messages):
    deltas = record(messages)
    if deltas is None:
        return None
    message = {"role": "assistant", "content": "".join(d.get("content") or "" for d in deltas)}
    pieces = [p for d in deltas for p in d.get("tool_calls") or []]
    for head in sorted((p for p in pieces if p.get("id")), key=lambda p: p["index"]):
        arguments = "".join((p.get("function") or {}).get("arguments") or "" for p in pieces if p["index"] == head["index"])
        message.setdefault("tool_calls", []).append(
            {"id": head["id"], "type": "function", "function": {"name": head["function"]["name"], "arguments": arguments}})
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
