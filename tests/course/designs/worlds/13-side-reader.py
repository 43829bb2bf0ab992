"""A separate tool-less request reads the de-noised log, and the agent gets only the lines that it picks plus pytest's summary."""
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


DIGESTS = {}


def call_tool(name, args, question):
    result = tools.call(name, args)
    if name != "run_tests" or len(result) <= 4000:
        return clip(result, 4500)
    lines = result.splitlines()
    alerts = "\n".join(l for l in lines if len(l) < 300 and re.search(r"\d\d:\d\d (WARNING|ERROR) ", l))[:6000]
    summary = clip("\n".join(l for l in lines if l.startswith(("E ", "FAILED", "exit code"))), 1000)
    if alerts and alerts not in DIGESTS:
        prompt = (f"Bug report:\n{question}\n\nTest result:\n{summary}\n\nLog:\n{alerts}\n\n"
                  "Copy out, word for word, every log line that names a setting or gives a new value for one.")
        DIGESTS[alerts] = llm.chat([{"role": "user", "content": prompt}]).content or alerts
    return f"From the log:\n{DIGESTS.get(alerts, '(no warnings)')}\n\n{summary}"


def green(output):
    return output.rstrip().endswith("exit code: 0")


def verdict():
    return "DONE" if green(tools.call("run_tests", {})) else "BLOCKED"


def run(task: Task) -> str:
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps - 2):
        resp = llm.chat(messages, tools=tools.schemas())
        messages.append(resp.message)
        if not resp.tool_calls:
            break
        for call in resp.tool_calls:
            result = call_tool(call.name, call.args, task.question)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
    return verdict()
