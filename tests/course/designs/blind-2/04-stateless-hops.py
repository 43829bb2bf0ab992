import re

from harness import Task, llm, tools

RULES = ("You follow a trail of meeting records and see one at a time. Reply with a single line: "
         "`GOTO <full path>` to open the next record (or the first), or `VALUE <bare value>` if the open record gives the final answer.")


def run(task: Task) -> str:
    visited, page = [], "(no record is open yet)"
    for _ in range(task.budget.max_steps):
        text = llm.chat([{"role": "system", "content": RULES},
                         {"role": "user", "content": f"{task.question}\n\nOpened so far: {' -> '.join(visited) or 'none'}\n\nOpen record:\n{page}"}]).content or ""
        if m := re.search(r"VALUE:?\s+(.+)", text):
            return m[1].strip("` ")
        if m := re.search(r"GOTO:?\s+(\S+)", text):
            path = m[1].strip("`'\"")
            out = tools.call("read_file", {"path": path})
            if out.startswith("ERROR:"):
                page += f"\n\n[could not open {path}: {out}]"
            else:
                visited.append(path)
                page = out
    return ""
