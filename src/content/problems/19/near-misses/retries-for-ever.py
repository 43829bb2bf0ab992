"""Waits as it should, but never gives up."""

import itertools
import time

from harness import ProviderError, Response, Task, llm, tools

SYSTEM_PROMPT = (
    "You answer questions about a code repository. Use the tools to find the "
    "answer. When you have it, reply with only the value: no sentence, no "
    "explanation. For example, if you find `RETRIES = 7`, your whole reply is: 7"
)


def ask(messages: list[dict]) -> Response | None:
    """A whole reply, or None if the provider gives none."""
    wait = 0.0
    for attempt in itertools.count():
        time.sleep(wait)
        try:
            resp = llm.chat(messages, tools=tools.schemas())
        except ProviderError as error:
            wait = max(2**attempt, error.retry_after or 0)
            continue
        if resp.finish_reason != "length":
            return resp
        wait = 0.0
    return None


def run(task: Task) -> str:
    messages: list[dict] = [
        {"role": "system", "content": SYSTEM_PROMPT},
        {"role": "user", "content": task.question},
    ]
    while True:
        resp = ask(messages)
        if resp is None:
            return "BLOCKED"
        if not resp.tool_calls:
            return resp.content or ""

        messages.append(resp.message)
        for call in resp.tool_calls:
            result = tools.call(call.name, call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
