"""Code lists and reads the files, asks one tool-less question per file, and marks read errors FAILED itself."""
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


def run(task: Task) -> str:
    return "\n".join(f"{path}: {read_one(task.question, path)}" for path in paths(task))
