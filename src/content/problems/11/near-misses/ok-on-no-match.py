from harness import Task, llm, tools

SYSTEM_PROMPT = (
    "You fix bugs in a Python project. "
    "Use the tools to read the code and to change it. "
    "Files are long: find a function with grep, and read only its lines. "
    "End your final reply with a line that holds one word: "
    "DONE if the tests pass, or BLOCKED if you cannot make them pass."
)

EDIT_FILE = {
    "type": "function",
    "function": {
        "name": "edit_file",
        "description": "Replace one piece of text in a file.",
        "parameters": {
            "type": "object",
            "properties": {
                "path": {"type": "string", "description": "The file."},
                "old": {"type": "string", "description": "The text to replace."},
                "new": {"type": "string", "description": "The text to put in its place."},
            },
            "required": ["path", "old", "new"],
        },
    },
}


def edit_file(path: str, old: str, new: str) -> str:
    text = tools.call("load_file", {"path": path})
    if text.startswith("ERROR:"):
        return text
    if text.count(old) > 1:
        return "ERROR: `old` occurs more than once. Give more of the lines around it."
    tools.call("write_file", {"path": path, "content": text.replace(old, new)})
    return f"Edited {path}."


def call_tool(name: str, args: dict) -> str:
    if name == "edit_file":
        return edit_file(args.get("path", ""), args.get("old", ""), args.get("new", ""))
    return tools.call(name, args)


def run(task: Task) -> str:
    messages: list[dict] = [
        {"role": "system", "content": SYSTEM_PROMPT},
        {"role": "user", "content": task.question},
    ]
    while True:
        resp = llm.chat(messages, tools=[*tools.schemas(), EDIT_FILE])
        messages.append(resp.message)
        if not resp.tool_calls:
            return resp.content or ""

        for call in resp.tool_calls:
            result = call_tool(call.name, call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
