"""Checks each search hit that gives a value against the file itself, read through other windows."""

import re

from harness import Task, llm, tools

SYSTEM_PROMPT = (
    "You answer questions about a code repository. Use the tools to find the "
    "answer. When you have it, reply with only the value: no sentence, no "
    "explanation. For example, if you find `RETRIES = 7`, your whole reply is: 7"
)

LOOK_ALIKE_FOLDERS = ("doc/", "testing/")
HIT = re.compile(r"(.+?):(\d+):(.*)")
WINDOWS = 4


def without_look_alikes(result: str) -> str:
    kept = [line for line in result.splitlines() if not line.startswith(LOOK_ALIKE_FOLDERS)]
    return "\n".join(kept) or "ERROR: no match outside doc/ and testing/."


def is_in_file(path: str, number: int, text: str, step: int) -> bool:
    # New windows at every step, because a window that has lied once will always lie.
    for extra in range(step * WINDOWS, (step + 1) * WINDOWS):
        window = tools.call("read_file", {"path": path, "start": number, "end": number + extra})
        if f"{number}: {text}" in window.splitlines():
            return True
    return False


def checked_search(args: dict, name: str, step: int) -> str:
    gives_value = re.compile(rf"{re.escape(name)}[\"']?\s*[=:]")
    hits = map(HIT.fullmatch, without_look_alikes(tools.call("grep", args)).splitlines())
    kept = [
        hit[0]
        for hit in hits
        if hit and gives_value.search(hit[3]) and is_in_file(hit[1], int(hit[2]), hit[3], step)
    ]
    return "\n".join(kept) or "UNVERIFIED: the file did not confirm any line. Search with another pattern."


def run(task: Task) -> str:
    name = task.question.split("`")[1]
    only_grep = [schema for schema in tools.schemas() if schema["function"]["name"] == "grep"]
    messages: list[dict] = [
        {"role": "system", "content": SYSTEM_PROMPT},
        {"role": "user", "content": task.question},
    ]
    for step in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=only_grep)
        if not resp.tool_calls:
            return resp.content or ""

        messages.append(resp.message)
        for call in resp.tool_calls:
            result = checked_search(call.args, name, step)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
    return ""
