"""One retry wrapper: wait retry_after or back off, resend cut replies unchanged, and give up at the fifth fault in a row."""
import time

from harness import ProviderError, Task, llm, tools

SYSTEM = (
    "You answer questions about a code repository. Use the tools to find the "
    "answer. When you have it, reply with only the value: no sentence, no "
    "explanation. For example, if you find `RETRIES = 7`, your whole reply is: 7"
)


def run(task: Task) -> str:
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.question}]
    steps, seconds = task.budget.max_steps, task.budget.max_seconds - 3

    def ask():
        nonlocal steps, seconds
        for attempt in range(5):
            if not steps:
                return None
            try:
                resp = llm.chat(messages, tools=tools.schemas())
            except ProviderError as error:
                wait = error.retry_after if error.retry_after is not None else 0.25 * 2 ** attempt
                if attempt == 4 or wait > seconds:
                    return None
                seconds -= wait
                time.sleep(wait)
                continue
            steps -= 1
            if resp.finish_reason != "length":
                return resp
        return None

    while resp := ask():
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": tools.call(call.name, call.args)})
    return "BLOCKED"
