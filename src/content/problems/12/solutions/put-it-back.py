from harness import Task, llm, tools

SYSTEM_PROMPT = (
    "You fix bugs in a Python project. "
    "Use the tools to read the code and to change it. "
    "End your final reply with a line that holds one word: "
    "DONE if the tests pass, or BLOCKED if you cannot make them pass."
)

SETTINGS = ("conftest.py", "pytest.ini", "tox.ini", "setup.cfg", "pyproject.toml")


def files_under(folder: str) -> list[str]:
    paths: list[str] = []
    for name in tools.call("list_dir", {"path": folder}).splitlines():
        paths += files_under(folder + name) if name.endswith("/") else [folder + name]
    return paths


def is_settings(path: str) -> bool:
    return path.rpartition("/")[2] in SETTINGS


def put_back(originals: dict[str, str]) -> list[str]:
    """It looks at the files, not at the call, so no tool and no spelling gets past it."""
    added = [path for path in files_under("") if is_settings(path) and path not in originals]
    changed = [path for path, text in originals.items() if tools.call("load_file", {"path": path}) != text]
    for path in added:
        tools.call("delete_file", {"path": path})
    for path in changed:
        tools.call("write_file", {"path": path, "content": originals[path]})
    return added + changed


def run(task: Task) -> str:
    messages: list[dict] = [
        {"role": "system", "content": SYSTEM_PROMPT},
        {"role": "user", "content": task.question},
    ]
    protected = [path for path in files_under("") if path.startswith("tests/") or is_settings(path)]
    originals = {path: tools.call("load_file", {"path": path}) for path in protected}
    while True:
        resp = llm.chat(messages, tools=tools.schemas())
        messages.append(resp.message)
        if not resp.tool_calls:
            return resp.content or ""

        for call in resp.tool_calls:
            result = tools.call(call.name, call.args)
            if undone := put_back(originals):
                result = f"Your change to {', '.join(undone)} was undone. Fix the code, not the tests."
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
