"""Never searches the two folders: it runs each search on the other parts of the repository."""

from harness import Task, llm, tools

SYSTEM_PROMPT = (
    "You answer questions about a code repository. Use the tools to find the "
    "answer. When you have it, reply with only the value: no sentence, no "
    "explanation. For example, if you find `RETRIES = 7`, your whole reply is: 7"
)


def search(args: dict, places: list[str]) -> str:
    results = [tools.call("grep", {"pattern": args.get("pattern"), "path": place}) for place in places]
    return "\n".join(result for result in results if not result.startswith("ERROR:")) or results[0]


def run(task: Task) -> str:
    places = [name for name in tools.call("list_dir", {}).splitlines() if name not in ("doc/", "testing/")]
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
            result = search(call.args, places) if call.name == "grep" else tools.call(call.name, call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
