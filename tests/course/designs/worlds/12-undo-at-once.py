"""Let each write run, then put a protected file straight back as it was and tell the model that it was undone."""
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


CREATED = set()


def call_tool(name, args):
    if name not in WRITES:
        return tools.call(name, args)
    path = plain(args.get("path", ""))
    before = tools.call("load_file", {"path": path})
    existed = not before.startswith("ERROR:")
    if not existed and name != "write_file":
        return before
    result = tools.call(name, {**args, "path": path})
    if result.startswith("ERROR:"):
        return result
    if not existed:
        CREATED.add(path)
    if posixpath.basename(path) in SETTINGS or (path.startswith("tests/") and path not in CREATED):
        if existed:
            tools.call("write_file", {"path": path, "content": before})
        else:
            tools.call("delete_file", {"path": path})
        return f"ERROR: your change to {path} was undone. Tests and settings must stay as they are. Fix the source."
    return result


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
