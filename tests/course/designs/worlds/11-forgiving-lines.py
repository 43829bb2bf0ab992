"""Forgiving edit: unique exact match, else a unique run of lines equal but for white space, when the indentation agrees."""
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


def indent(line):
    return line[:len(line) - len(line.lstrip())]


def edit(path, text, old, new):
    old, new = old.replace("\r\n", "\n"), new.replace("\r\n", "\n")
    pattern = r"\r?\n".join(re.escape(line) for line in old.split("\n"))
    spans = [m.span(1) for m in re.finditer(rf"(?<!\r)(?=({pattern}))", text)]
    if not spans:
        wanted = old.strip("\n").split("\n")
        rows = list(re.finditer(r"(?m)^[^\r\n]*", text))
        keys, key = ["".join(r[0].split()) for r in rows], ["".join(w.split()) for w in wanted]
        for i in range(len(rows)):
            if keys[i:i + len(key)] == key:
                found = rows[i:i + len(key)]
                if any(indent(r[0]) != indent(w) for r, w in zip(found, wanted) if w.strip()):
                    actual = "\n".join(r[0] for r in found)
                    return f"ERROR: no edit made: the indentation differs. From line {i + 1} the file has:\n{actual}"
                spans.append((found[0].start(), found[-1].end()))
        new = new.strip("\n")
    if len(spans) != 1:
        return f"ERROR: no edit made: `old` matches {len(spans)} places. Read again, and give text that matches one."
    start, end = spans[0]
    new = new.replace("\n", "\r\n" if "\r\n" in text else "\n")
    result = tools.call("write_file", {"path": path, "content": text[:start] + new + text[end:]})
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
