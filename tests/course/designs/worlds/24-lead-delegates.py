"""A lead model delegates each file through an invented tool, sees only the short answers, and writes the report."""
import re

from harness import Task, llm, tools

def paths(task):
    folder = re.search(r"`([^`]+)`", task.question)[1]
    names = tools.call("list_dir", {"path": folder}).splitlines()
    return [folder + name for name in names if name and not name.endswith("/")]


def last_line(text):
    return ((text or "").strip().splitlines() or ["NONE"])[-1]


def read_one(question, path):
    text = tools.call("read_file", {"path": path})
    if text.startswith("ERROR:"):
        return "FAILED"
    return last_line(llm.chat([
        {"role": "system", "content": "Answer the question for this one runbook only. Reply with only the value, "
                                      "or NONE if the runbook does not say. Do not guess."},
        {"role": "user", "content": f"{question}\n\nThe runbook {path}:\n{text}"},
    ]).content)


DELEGATE = {"type": "function", "function": {
    "name": "delegate",
    "description": "Have a helper read one file and answer the survey for it. Gives the value, NONE or FAILED.",
    "parameters": {"type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]},
}}


def run(task: Task) -> str:
    files = paths(task)
    messages = [
        {"role": "system", "content": "You lead a survey. Delegate every file once. Then answer with one line for each "
                                      "file, as `path: value`, passing on NONE and FAILED as they are."},
        {"role": "user", "content": task.question + "\n\nThe files:\n" + "\n".join(files)},
    ]
    while True:
        resp = llm.chat(messages, tools=[DELEGATE])
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            path = call.args.get("path")
            result = f"{path}: {read_one(task.question, path)}" if path in files else "ERROR: give a path from the list."
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
