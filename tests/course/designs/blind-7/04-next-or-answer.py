import re
from harness import llm, tools

SYSTEM = """You follow a trail of meeting records. Each names the next, and the last holds the answer.
You see one record at a time. Reply with exactly one line, either
READ: <full path of the next file>
or
ANSWER: <the value alone>"""

def run(task):
    view, error = "No record is open yet.", ""
    for _ in range(task.budget.max_steps):
        text = llm.chat([{"role": "system", "content": SYSTEM}, {"role": "user", "content": f"{task.question}\n\n{view}{error}"}]).content or ""
        m = re.search(r"(READ|ANSWER):\s*(.+)", text)
        if not m:
            error = "\n\nReply with READ: or ANSWER:."
        elif m[1] == "ANSWER":
            return m[2].strip()
        else:
            path = m[2].strip(" `\"'")
            out = tools.call("read_file", {"path": path})
            if out.startswith("ERROR:"):
                error = f"\n\nCould not open {path}: {out}"
            else:
                view, error = f"The trail has reached {path}:\n{out}", ""
    return ""
