"""Save long test output in scratch/, and give the model its tail and the path to grep."""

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
    if name != "run_tests" or len(result) <= 3000:
        return clip(result, 4500)
    path = "scratch/test-output.txt"
    tools.call("write_file", {"path": path, "content": result})
    tail = clip("\n".join(result.splitlines()[-5:]), 1000)
    return (f"The output is too long to show. All of it is saved in {path}\n"
            f"Search that file with grep, for example for WARNING|ERROR. It ends:\n{tail}")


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
