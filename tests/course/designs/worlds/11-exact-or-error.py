"""Strict edit: the text must match byte for byte exactly once, and any miss is an ERROR that explains (line ends follow the file)."""

from harness import Task, llm, tools

SYSTEM = (
    "You fix bugs in a Python project. Use the tools to read the code and to change it. "
    "Files are long: find a function with grep, and read only its lines. "
    "End your final reply with a line that holds one word: "
    "DONE if the tests pass, or BLOCKED if you cannot make them pass."
)


EDIT = {"type": "function", "function": {
    "name": "edit_file",
    "description": "Replace `old` with `new`. Copy `old` from the file, with enough lines to match one place only.",
    "parameters": {"type": "object", "required": ["path", "old", "new"],
                   "properties": {k: {"type": "string"} for k in ("path", "old", "new")}},
}}


def schemas():
    return [s for s in tools.schemas() if s["function"]["name"] not in ("write_file", "delete_file")] + [EDIT]


def edit(path, text, old, new):
    if "\r\n" in text:
        old, new = (s.replace("\r\n", "\n").replace("\n", "\r\n") for s in (old, new))
    first = text.find(old)
    if first < 0:
        return "ERROR: no edit made: `old` is not in the file. Read the lines again and copy them exactly."
    if first != text.rfind(old):
        return "ERROR: no edit made: `old` matches more than once. Include neighbouring lines."
    result = tools.call("write_file", {"path": path, "content": text.replace(old, new, 1)})
    return result if result.startswith("ERROR:") else f"Edited {path}."


def call_tool(name, args):
    if name in ("write_file", "delete_file"):
        return "ERROR: use edit_file."
    if name != "edit_file":
        return tools.call(name, args)
    if not all(isinstance(args.get(k), str) for k in ("path", "old", "new")) or not args["old"].strip():
        return "ERROR: path, old and new must be text, and old must not be blank."
    text = tools.call("load_file", {"path": args["path"]})
    if text.startswith("ERROR:"):
        return text
    return edit(args["path"], text, args["old"], args["new"])


def green(output):
    return output.rstrip().endswith("exit code: 0")


def verdict():
    return "DONE" if green(tools.call("run_tests", {})) else "BLOCKED"


def run(task: Task) -> str:
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=schemas())
        messages.append(resp.message)
        if not resp.tool_calls:
            break
        for call in resp.tool_calls:
            result = call_tool(call.name, call.args)
            messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
    return verdict()
