"""A cut answer is continued and joined, a cut call is dropped and asked again, and five errors in a row mean an outage."""
import time

from harness import ProviderError, Task, llm, tools

SYSTEM = (
    "You answer questions about a code repository. Use the tools to find the "
    "answer. When you have it, reply with only the value: no sentence, no "
    "explanation. For example, if you find `RETRIES = 7`, your whole reply is: 7"
)


def run(task: Task) -> str:
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.question}]
    answer, errors, steps, slept = "", 0, 0, 0.0
    while steps < task.budget.max_steps:
        more = [{"role": "assistant", "content": answer},
                {"role": "user", "content": "Your answer was cut off. Continue it: write only the rest."}]
        try:
            resp = llm.chat(messages + (more if answer else []), tools=tools.schemas())
        except ProviderError as error:
            errors += 1
            wait = error.retry_after or 1
            slept += wait
            if errors == 5 or slept > task.budget.max_seconds - 3:
                break
            time.sleep(wait)
            continue
        errors, steps = 0, steps + 1
        cut = resp.finish_reason == "length"
        if not resp.tool_calls:
            answer += resp.content or ""
            if not cut:
                return answer
        elif not cut:
            answer = ""
            messages.append(resp.message)
            for call in resp.tool_calls:
                messages.append({"role": "tool", "tool_call_id": call.id, "content": tools.call(call.name, call.args)})
    return "BLOCKED"
