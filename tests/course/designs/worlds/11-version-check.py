"""Optimistic locking: refuse an edit if the file changed since the model read it; otherwise splice a unique match by offset."""
import posixpath
import re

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


SEEN = {}  # Each file's text when the model last read or edited it.


def key(path):
    return posixpath.normpath("/" + str(path).lstrip("/"))


def edit(path, text, old, new):
    if SEEN.pop(key(path), text) != text:
        return "ERROR: no edit made: someone changed the file since you read it. Read it again, and keep their change."
    SEEN[key(path)] = text
    old, new = old.replace("\r\n", "\n"), new.replace("\r\n", "\n")
    view = text.replace("\r\n", "\n")
    offsets = [m.start() for m in re.finditer(r"(?s)\r\n|.", text)] + [len(text)]
    hits = [m.start() for m in re.finditer(f"(?={re.escape(old)})", view)]
    if len(hits) != 1:
        lines = [view.count("\n", 0, h) + 1 for h in hits[:10]]
        return f"ERROR: no edit made: {len(hits)} matches, at lines {lines}. Read again; `old` must match exactly once."
    new = new.replace("\n", "\r\n" if "\r\n" in text else "\n")
    text = text[:offsets[hits[0]]] + new + text[offsets[hits[0] + len(old)]:]
    result = tools.call("write_file", {"path": path, "content": text})
    if result.startswith("ERROR:"):
        return result
    SEEN[key(path)] = text
    return f"Edited {path}."


def call_tool(name, args):
    if name in ("write_file", "delete_file"):
        return "ERROR: use edit_file."
    if name != "edit_file":
        if name == "read_file" and "path" in args:
            SEEN[key(args["path"])] = tools.call("load_file", {"path": args["path"]})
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
