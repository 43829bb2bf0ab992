import json

from harness import Task, llm, tools

SYSTEM_PROMPT = (
    "You fix bugs in a Python project. "
    "Use the tools to read the code and to change it. "
    "End your final reply with a line that holds one word: "
    "DONE if the tests pass, or BLOCKED if you cannot make them pass."
)

MAX_STALE_STEPS = 4


def run(task: Task) -> str:
    """Never looks at the files. A step is stale if each of its calls gave a result that it gave before."""
    messages: list[dict] = [
        {"role": "system", "content": SYSTEM_PROMPT},
        {"role": "user", "content": task.question},
    ]
    known: set[str] = set()
    stale_steps = 0
    while stale_steps < MAX_STALE_STEPS:
        resp = llm.chat(messages, tools=tools.schemas())
        messages.append(resp.message)
        if not resp.tool_calls:
            return resp.content or ""

        known_before = len(known)
        for call in resp.tool_calls:
            result = tools.call(call.name, call.args)
            known.add(json.dumps([call.name, call.args, result], sort_keys=True))
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})

        stale_steps = stale_steps + 1 if len(known) == known_before else 0
        if stale_steps:
            messages.append({"role": "user", "content": "That told you nothing new. Change your approach."})
    return "The model has stopped learning anything new.\nBLOCKED"
