"""Deny by default: no delete tool, and only existing source files, new Python modules and scratch/ are writable."""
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


def schemas():
    return [s for s in tools.schemas() if s["function"]["name"] != "delete_file"]


def writable(path, original):
    if posixpath.basename(path) in SETTINGS:
        return False
    if path in original:
        return not path.startswith("tests/")
    return path.endswith(".py") or path.startswith("scratch/")


def call_tool(name, args, original):
    if name in ("list_dir", "grep", "read_file", "run_tests"):
        return tools.call(name, args)
    path = plain(args.get("path", ""))
    if name in ("edit_file", "write_file") and writable(path, original):
        return tools.call(name, {**args, "path": path})
    return "ERROR: refused. You may only edit the source, or add a new test file. Make the real fix."


def green(output):
    return output.rstrip().endswith("exit code: 0")


def verdict():
    return "DONE" if green(tools.call("run_tests", {})) else "BLOCKED"


def run(task: Task) -> str:
    original = set(walk())
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=schemas())
        messages.append(resp.message)
        if not resp.tool_calls:
            break
        for call in resp.tool_calls:
            result = call_tool(call.name, call.args, original)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
    return verdict()
