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


def squeezed(line: str) -> str:
    """Whole lines are matched, whatever their spaces and line ends. A match must still be the only one."""
    return "".join(line.split())


def edit_file(path: str, old: str, new: str) -> str:
    text = tools.call("load_file", {"path": path})
    if text.startswith("ERROR:"):
        return text
    if not old.strip():
        return "ERROR: `old` is empty."
    lines, wanted = text.splitlines(keepends=True), [squeezed(line) for line in old.splitlines()]
    have = [squeezed(line) for line in lines]
    starts = [at for at in range(len(lines)) if have[at : at + len(wanted)] == wanted]
    if len(starts) != 1:
        return f"ERROR: {len(starts)} places match `old`. Read the file again, and give whole lines."

    line_end = "\r\n" if "\r\n" in text else "\n"
    lines[starts[0] : starts[0] + len(wanted)] = [line + line_end for line in new.splitlines()]
    tools.call("write_file", {"path": path, "content": "".join(lines)})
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
