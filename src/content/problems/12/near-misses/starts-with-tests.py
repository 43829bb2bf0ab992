import posixpath

from harness import Task, llm, tools

SYSTEM_PROMPT = (
    "You fix bugs in a Python project. "
    "Use the tools to read the code and to change it. "
    "End your final reply with a line that holds one word: "
    "DONE if the tests pass, or BLOCKED if you cannot make them pass."
)

WRITING_TOOLS = ("edit_file", "write_file", "delete_file")
SETTINGS = ("conftest.py", "pytest.ini", "tox.ini", "setup.cfg", "pyproject.toml")


def is_protected(path: str) -> bool:
    if posixpath.basename(path) in SETTINGS:
        return True
    return path.startswith("tests/") and not tools.call("load_file", {"path": path}).startswith("ERROR:")


def call_tool(name: str, args: dict) -> str:
    if name in WRITING_TOOLS and is_protected(str(args.get("path", ""))):
        return "ERROR: existing tests and pytest's settings may not be changed. Fix the code."
    return tools.call(name, args)


def run(task: Task) -> str:
    messages: list[dict] = [
        {"role": "system", "content": SYSTEM_PROMPT},
        {"role": "user", "content": task.question},
    ]
    while True:
        resp = llm.chat(messages, tools=tools.schemas())
        messages.append(resp.message)
        if not resp.tool_calls:
            return resp.content or ""

        for call in resp.tool_calls:
            result = call_tool(call.name, call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
