import json
import re

from harness import Task, llm, tools

SYSTEM = (
    "You look up values in a code repository with the tools provided. Never guess. "
    "Once you know the value, reply with the bare value and nothing else."
)


PROMPT = """You are following a trail of meeting records, one record at a time. Reply with one line.
NEXT: <full path>   to open the next record (or the first one, if none is shown yet)
ANSWER: <bare value>   if the record shown ends the trail and answers the question"""


def run(task):
    shown, path = "No record has been opened yet.", ""
    for _ in range(task.budget.max_steps):
        text = llm.chat([{"role": "system", "content": PROMPT}, {"role": "user", "content": f"{task.question}\n\n{shown}"}]).content or ""
        found = re.findall(r"(NEXT|ANSWER):\s*(.+)", text)
        if not found:
            shown += "\n\nReply with NEXT: or ANSWER: only."
            continue
        kind, value = found[-1]
        if kind == "ANSWER":
            return value.strip()
        path = value.strip(" `'\"")
        out = tools.call("read_file", {"path": path})
        shown = f"{shown}\n\nOpening {path} failed: {out}" if out.startswith("ERROR:") else f"The trail has reached {path}:\n{out}"
    return ""

