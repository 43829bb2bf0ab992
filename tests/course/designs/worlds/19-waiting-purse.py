"""No count of attempts: retry for as long as the task's purse of seconds and steps lasts, discarding cut replies."""
import time

from harness import ProviderError, Task, llm, tools

SYSTEM = (
    "You answer questions about a code repository. Use the tools to find the "
    "answer. When you have it, reply with only the value: no sentence, no "
    "explanation. For example, if you find `RETRIES = 7`, your whole reply is: 7"
)


def run(task: Task) -> str:
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.question}]
    steps, purse, backoff = task.budget.max_steps, task.budget.max_seconds - 8, 0.5
    while steps:
        try:
            resp = llm.chat(messages, tools=tools.schemas())
        except ProviderError as error:
            wait = max(error.retry_after or 0, backoff)
            if wait > purse:
                break
            time.sleep(wait)
            purse, backoff = purse - wait, backoff * 2
            continue
        steps, backoff = steps - 1, 0.5
        if resp.finish_reason == "length":
            continue
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": tools.call(call.name, call.args)})
    return "BLOCKED"
