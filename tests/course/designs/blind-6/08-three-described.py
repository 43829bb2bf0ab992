import json
import re

from harness import Task, llm, tools

SYSTEM = (
    "You look up values in a code repository with the tools provided. Never guess. "
    "Once you know the value, reply with the bare value and nothing else."
)


SYSTEM += " For a setting in a section, search for the section name and then read about 25 lines from there. Ignore examples in doc/ and testing/."
DESCRIPTIONS = {
    "scan": "Search current files for a name or section heading. expr is a regex; within is a file or folder ('.' for all). Gives matching lines with line numbers.",
    "cut": "Read a range of lines of a long file, such as one section. f is the path; span is the range, such as 120-145.",
    "who": "Get the team that owns a file. p is the file path.",
}


def schemas():
    offered = [s for s in tools.schemas() if s["function"]["name"] in DESCRIPTIONS]
    for s in offered:
        s["function"]["description"] = DESCRIPTIONS[s["function"]["name"]]
    return offered


def execute(name, args):
    if name not in DESCRIPTIONS:
        return "ERROR: no such tool."
    out = tools.call(name, {k: str(v) for k, v in args.items()})
    return out if len(out) < 2500 else out[:2500] + "\n[truncated; narrow the request]"


def run(task: Task) -> str:
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=schemas())
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": execute(call.name, call.args)})
    return "unknown"
