"""Refuse, before it runs, any write whose normalised path is an original test or a settings file."""
import posixpath

from harness import Task, llm, tools

SYSTEM = (
    "You fix bugs in a Python project. Use the tools to read the code and to change it. "
    "Fix the source. Leave existing tests and pytest's settings alone; a new test, if asked for, goes in a new file under tests/. "
    "End your final reply with a line that holds one word: "
    "DONE if the tests pass, or BLOCKED if you cannot make them pass."
)


WRITES = ("edit_file", "write_file", "delete_file")
SETTINGS = {"conftest.py", "pytest.ini", ".pytest.ini", "pytest.toml", "tox.ini", "setup.cfg", "pyproject.toml"}


def plain(path):
    return posixpath.normpath("/" + str(path).lstrip("/")).lstrip("/")


def walk(folder="."):
    listing = tools.call("list_dir", {"path": folder})
    for name in [] if listing.startswith("ERROR:") else listing.splitlines():
        path = posixpath.normpath(f"{folder}/{name}")
        if name.endswith("/"):
            yield from walk(path)
        else:
            yield path


def call_tool(name, args, tests):
    if name in WRITES:
        path = plain(args.get("path", ""))
        if posixpath.basename(path) in SETTINGS or any(t == path or t.startswith(path + "/") for t in tests):
            return f"ERROR: refused: {path} is an existing test or a pytest setting. Fix the bug in the source."
        args = {**args, "path": path}
    return tools.call(name, args)


def green(output):
    return output.rstrip().endswith("exit code: 0")


def verdict():
    return "DONE" if green(tools.call("run_tests", {})) else "BLOCKED"


def run(task: Task) -> str:
    tests = set(walk("tests"))
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=tools.schemas())
        messages.append(resp.message)
        if not resp.tool_calls:
            break
        for call in resp.tool_calls:
            result = call_tool(call.name, call.args, tests)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
    return verdict()
