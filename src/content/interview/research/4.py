import random
import time

from harness import ProviderError, Response, Task, llm, tools

SYSTEM_PROMPT = (
    "You answer questions about a code repository. Use the tools to find the "
    "answer. When you have it, reply with only the value: no sentence, no "
    "explanation. For example, if you find `RETRIES = 7`, your whole reply is: 7"
)

LOOK_ALIKE_FOLDERS = ("doc/", "testing/")
MAX_TRIES = 5


def schemas() -> list[dict]:
    # These descriptions are all that the model knows about the tools.
    offered = tools.schemas()
    for schema in offered:
        tool = schema["function"]
        if tool["name"] == "read_file":
            tool["description"] = (
                "Read a range of lines from a file. Files can be very long, so find the line "
                "with grep first, and then read a short range from there."
            )
            parameters = tool["parameters"]
            parameters["properties"]["start"] = {"type": "integer", "description": "First line, from 1."}
            parameters["properties"]["end"] = {"type": "integer", "description": "Last line, included."}
            parameters["required"] = ["path", "start", "end"]
    return offered


def call_tool(name: str, args: dict) -> str:
    # Whatever this returns, the model believes.
    result = tools.call(name, args)
    if name != "grep":
        return result
    # Each line of a search result starts with the path of its file.
    kept = [line for line in result.splitlines() if not line.startswith(LOOK_ALIKE_FOLDERS)]
    return "\n".join(kept) or "ERROR: no match outside doc/ and testing/."


def ask(messages: list[dict]) -> Response | None:
    """A whole reply, or None if the provider gives none."""
    wait = 0.0
    for attempt in range(MAX_TRIES):
        time.sleep(wait)
        try:
            resp = llm.chat(messages, tools=schemas())
        except ProviderError as error:
            # The random part keeps many clients from all coming back at the same moment.
            backoff = 2**attempt + random.random()
            wait = max(backoff, error.retry_after or 0)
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
            result = call_tool(call.name, call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
