"""Passes the chunks through a generator that shows them, and builds the reply afterwards."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress

from harness import ProviderError, Task, llm, tools, user

SYSTEM_PROMPT = (
    "You answer questions about a code repository. Use the tools to find the "
    "answer. When you have it, reply with only the value: no sentence, no "
    "explanation. For example, if you find `RETRIES = 7`, your whole reply is: 7"
)


def showing(chunks: Iterable[dict]) -> Iterator[dict]:
    """A stream that raises ends like one that falls silent: with no `finish_reason`."""
    with suppress(ProviderError):
        for chunk in chunks:
            for choice in chunk["choices"]:
                if text := choice["delta"].get("content"):
                    user.show(text)
                yield choice


def calls_in(deltas: list[dict]) -> list[dict]:
    pieces = [piece for delta in deltas for piece in delta.get("tool_calls", [])]
    calls = []
    for index in sorted({piece["index"] for piece in pieces}):
        first, *_ = own = [piece for piece in pieces if piece["index"] == index]
        arguments = "".join(piece["function"]["arguments"] for piece in own)
        function = {"name": first["function"]["name"], "arguments": arguments}
        calls.append({"id": first["id"], "type": "function", "function": function})
    return calls


def run(task: Task) -> str:
    messages: list[dict] = [
        {"role": "system", "content": SYSTEM_PROMPT},
        {"role": "user", "content": task.question},
    ]
    while True:
        choices = list(showing(llm.chat(messages, tools=tools.schemas(), stream=True)))
        if not any(choice["finish_reason"] for choice in choices):
            continue
        deltas = [choice["delta"] for choice in choices]
        text = "".join(delta.get("content") or "" for delta in deltas)
        calls = calls_in(deltas)
        if not calls:
            return text

        messages.append({"role": "assistant", "content": text, "tool_calls": calls})
        for call in calls:
            args = json.loads(call["function"]["arguments"] or "{}")
            result = tools.call(call["function"]["name"], args)
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})
