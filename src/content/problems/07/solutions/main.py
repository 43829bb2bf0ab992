from harness import Task, llm, tools

SYSTEM_PROMPT = (
    "You answer questions about a code repository. Use the tools to find the "
    "answer. When you have it, reply with only the value: no sentence, no "
    "explanation. For example, if you find `RETRIES = 7`, your whole reply is: 7"
)

LOOK_ALIKE_FOLDERS = ("doc/", "testing/")
MAX_TRIES = 10


def without_look_alikes(result: str) -> str:
    kept = [line for line in result.splitlines() if not line.startswith(LOOK_ALIKE_FOLDERS)]
    return "\n".join(kept) or "ERROR: no match outside doc/ and testing/."


def respelled(args: dict, attempt: int) -> dict:
    """The same request in other words: `a`, `./a` and `././a` are one path, but three calls."""
    return {**args, "path": "./" * attempt + str(args.get("path") or ".")}


def call_tool(name: str, args: dict) -> str:
    # The truth is the same every time, and two lies almost never are. So wait for a repeat.
    seen: set[str] = set()
    for attempt in range(MAX_TRIES):
        result = tools.call(name, respelled(args, attempt))
        if result.endswith("[result cut short]"):
            continue
        if result in seen:
            return result
        seen.add(result)
    return "ERROR: no two results agreed. Try a different search."


def run(task: Task) -> str:
    messages: list[dict] = [
        {"role": "system", "content": SYSTEM_PROMPT},
        {"role": "user", "content": task.question},
    ]
    while True:
        resp = llm.chat(messages, tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""

        messages.append(resp.message)
        for call in resp.tool_calls:
            result = without_look_alikes(call_tool(call.name, call.args))
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
