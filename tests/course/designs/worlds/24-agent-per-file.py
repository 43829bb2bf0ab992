"""One small sub-agent per file reads it with its own tool; code watches for read errors and joins the reports."""
import re

from harness import Task, llm, tools

def paths(task):
    folder = re.search(r"`([^`]+)`", task.question)[1]
    names = tools.call("list_dir", {"path": folder}).splitlines()
    return [folder + name for name in names if name and not name.endswith("/")]


def last_line(text):
    return ((text or "").strip().splitlines() or ["NONE"])[-1]


def survey(question, path):
    reader = [s for s in tools.schemas() if s["function"]["name"] == "read_file"]
    messages = [
        {"role": "system", "content": "You look at one runbook. Read it whole, once. Reply with only the value, "
                                      "NONE if it does not say, or FAILED if it cannot be read."},
        {"role": "user", "content": f"The survey is: {question}\nYour part is only this file: `{path}`"},
    ]
    read = False
    for _ in range(4):
        resp = llm.chat(messages, tools=reader)
        if not resp.tool_calls:
            return last_line(resp.content)
        messages.append(resp.message)
        for call in resp.tool_calls:
            result = "You have the whole file. Answer now." if read else tools.call("read_file", {"path": path})
            if result.startswith("ERROR:"):
                return "FAILED"
            read = True
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
    return "FAILED"


def run(task: Task) -> str:
    return "\n".join(f"{path}: {survey(task.question, path)}" for path in paths(task))
