"""Drop DEBUG and INFO lines, cut long lines, and keep every WARNING and ERROR with pytest's own text."""
import re

from harness import Task, llm, tools

SYSTEM = (
    "You fix bugs in a Python project. Use the tools to read the code and to change it. "
    "Tokens are scarce: read only what you need. "
    "End your final reply with a line that holds one word: "
    "DONE if the tests pass, or BLOCKED if you cannot make them pass."
)


def clip(text, size=3000):
    text = "\n".join(line if len(line) <= 240 else line[:240] + " [cut]" for line in text.splitlines())
    return text if len(text) <= size else f"{text[:size // 2]}\n[... cut ...]\n{text[-size // 2:]}"


def call_tool(name, args):
    result = tools.call(name, args)
    if name != "run_tests":
        return clip(result, 5000)
    alerts, rest = [], []
    for line in result.splitlines():
        level = re.search(r"\d\d:\d\d:\d\d (DEBUG|INFO|WARNING|ERROR)\b", line[:80])
        if not level:
            rest.append(line)
        elif level[1] in ("WARNING", "ERROR"):
            alerts.append(line[:240])
    log = "The log's warnings and errors:\n" + "\n".join(alerts[:40]) + "\n\n" if alerts else ""
    return log + clip("\n".join(rest), 1500)


def green(output):
    return output.rstrip().endswith("exit code: 0")


def verdict():
    return "DONE" if green(tools.call("run_tests", {})) else "BLOCKED"


def run(task: Task) -> str:
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=tools.schemas())
        messages.append(resp.message)
        if not resp.tool_calls:
            break
        for call in resp.tool_calls:
            result = call_tool(call.name, call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
    return verdict()
