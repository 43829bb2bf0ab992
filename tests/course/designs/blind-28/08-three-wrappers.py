from harness import Task, llm, tools


def spec(name, description, **props):
    return {"type": "function", "function": {"name": name, "description": description, "parameters": {
        "type": "object", "required": list(props),
        "properties": {k: {"type": t, "description": d} for k, (t, d) in props.items()}}}}


OFFER = [
    spec("search_code", "Search the current files for a name or section heading. Gives path:line:text.",
         pattern=("string", "Regular expression."), path=("string", "File or folder, or . for everything.")),
    spec("read_lines", "Read a range of lines of a long file, 40 at most.",
         path=("string", "The file."), start=("integer", "First line."), end=("integer", "Last line.")),
    spec("file_owner", "The team that owns a file.", path=("string", "The file.")),
]


def read_lines(path, start, end):
    end = min(end, start + 39)
    for sep in ("-", ":", ",", ".."):  # the span syntax is undocumented
        out = tools.call("cut", {"f": path, "span": f"{start}{sep}{end}"})
        if not out.startswith("ERROR:"):
            break
    return out


def dispatch(name, a):
    if name == "search_code":
        rows = tools.call("scan", {"expr": a["pattern"], "within": a.get("path") or "."}).splitlines()
        return "\n".join(rows[:20] + ["(more matches: narrow the search)"] * (len(rows) > 20))
    if name == "read_lines":
        return read_lines(a["path"], int(a["start"]), int(a["end"]))
    if name == "file_owner":
        return tools.call("who", {"p": a["path"]})
    return "ERROR: unknown tool"


def run(task: Task) -> str:
    messages = [
        {"role": "system", "content": "For a name's value, search for it (docs and tests don't count). For "
         "a setting in a section, search for the section heading and read the lines below it. For ownership, "
         "ask file_owner. Then reply with the value or team exactly as written, and only that."},
        {"role": "user", "content": task.question},
    ]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=OFFER)
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            try:
                out = dispatch(call.name, call.args)
            except (KeyError, ValueError) as e:
                out = f"ERROR: bad argument {e}"
            messages.append({"role": "tool", "tool_call_id": call.id, "content": out[:2500]})
    return ""
