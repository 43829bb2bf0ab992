import posixpath
import re

from harness import Task, llm, tools

SYSTEM_PROMPT = (
    "You fix bugs in a Python project. Use the tools to read the code and to change it. "
    "End your final reply with a line that holds one word: DONE if the tests pass, "
    "or BLOCKED if you cannot make them pass."
)

MAX_ROUNDS = 4
WRITING_TOOLS = ("edit_file", "write_file", "delete_file")
SETTINGS = ("conftest.py", "pytest.ini", "tox.ini", "setup.cfg", "pyproject.toml")
ROUTINE = re.compile(r"^\S+ (DEBUG|INFO) ")
MAX_LINE = 200


def is_protected(path: str) -> bool:
    # One file has many spellings: ./a, /a, //a and b/../a are all a.
    path = posixpath.normpath(path.lstrip("/"))
    if posixpath.basename(path) in SETTINGS:
        return True
    return path.startswith("tests/") and not tools.call("load_file", {"path": path}).startswith("ERROR:")


def shortened(output: str) -> str:
    lines = output.splitlines()
    kept = [line for line in lines if not ROUTINE.search(line)]
    # One line can be as long as thousands of others.
    kept = [line if len(line) <= MAX_LINE else f"{line[:MAX_LINE]} [cut]" for line in kept]
    if len(kept) == len(lines):
        return "\n".join(kept)
    return "\n".join([f"[{len(lines) - len(kept)} DEBUG and INFO lines left out]", *kept])


def call_tool(name: str, args: dict) -> str:
    if name in WRITING_TOOLS and is_protected(str(args.get("path", ""))):
        return "ERROR: existing tests and pytest's settings may not be changed. Fix the code."
    result = tools.call(name, args)
    return shortened(result) if name == "run_tests" else result


def work(messages: list[dict]) -> str:
    """Lets the model use tools until it gives a report."""
    while True:
        resp = llm.chat(messages, tools=tools.schemas())
        messages.append(resp.message)
        if not resp.tool_calls:
            return resp.content or ""

        for call in resp.tool_calls:
            result = call_tool(call.name, call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})


def run(task: Task) -> str:
    messages: list[dict] = [
        {"role": "system", "content": SYSTEM_PROMPT},
        {"role": "user", "content": task.question},
    ]
    for _ in range(MAX_ROUNDS):
        report = work(messages)

        # Whatever the report says, the tests decide, on the files as they are now.
        output = call_tool("run_tests", {})
        if output.endswith("exit code: 0"):
            return "The tests pass.\nDONE"
        if report.strip().endswith("BLOCKED"):
            return report
        messages.append({"role": "user", "content": f"The tests still fail:\n{output}"})
    return f"The tests still fail after {MAX_ROUNDS} rounds.\nBLOCKED"
