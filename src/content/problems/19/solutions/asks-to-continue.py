import time

from harness import ProviderError, Response, Task, llm, tools

SYSTEM_PROMPT = (
    "You answer questions about a code repository. Use the tools to find the "
    "answer. When you have it, reply with only the value: no sentence, no "
    "explanation. For example, if you find `RETRIES = 7`, your whole reply is: 7"
)

PATIENCE_SECONDS = 45
GO_ON = "Your reply was cut off. Continue from the very next character, and repeat nothing."
CALL_AGAIN = "Your reply was cut off inside a tool call, so nothing was run. Make the call once more."


def ask(messages: list[dict]) -> Response:
    """Gives up by the clock, not by a count of tries."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            return llm.chat(messages, tools=tools.schemas())
        except ProviderError as error:
            wait = error.retry_after or 3
            if time.monotonic() + wait > deadline:
                raise
            time.sleep(wait)


def run(task: Task) -> str:
    messages: list[dict] = [
        {"role": "system", "content": SYSTEM_PROMPT},
        {"role": "user", "content": task.question},
    ]
    so_far = ""
    while True:
        try:
            resp = ask(messages)
        except ProviderError:
            return "BLOCKED"
        is_cut = resp.finish_reason == "length"
        if not resp.tool_calls:
            so_far += resp.content or ""
            if not is_cut:
                return so_far
            messages += [resp.message, {"role": "user", "content": GO_ON}]
            continue

        so_far = ""
        if is_cut:
            messages.append({"role": "user", "content": CALL_AGAIN})
            continue
        messages.append(resp.message)
        for call in resp.tool_calls:
            result = tools.call(call.name, call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
