from harness import Task, llm, tools


def spec(name, description, **params):
    return {
        "type": "function",
        "function": {
            "name": name,
            "description": description,
            "parameters": {
                "type": "object",
                "properties": {k: {"type": t, "description": d} for k, (t, d) in params.items()},
                "required": list(params),
            },
        },
    }


OFFER = [
    spec(
        "search_current_code",
        "Search the current repository for a name or a section heading. Gives matching lines and their numbers.",
        text=("string", "What to search for."),
        path=("string", "A file or folder, or . for everywhere."),
    ),
    spec(
        "read_line_range",
        "Read a few lines of a long file, to see the settings of one section.",
        path=("string", "The file."),
        first=("integer", "First line."),
        last=("integer", "Last line; at most 40 after the first."),
    ),
    spec("team_that_owns", "Tell which team owns a file.", path=("string", "The file.")),
]


def perform(name, a):
    if name == "search_current_code":
        return tools.call("scan", {"expr": str(a.get("text", "")), "within": str(a.get("path") or ".")})
    if name == "team_that_owns":
        return tools.call("who", {"p": str(a.get("path", ""))})
    if name == "read_line_range":
        first = int(a.get("first", 1))
        last = min(int(a.get("last", first + 25)), first + 40)
        for sep in ("-", ":", ",", "..", " "):  # the span's format is not documented
            out = tools.call("cut", {"f": str(a.get("path", "")), "span": f"{first}{sep}{last}"})
            if not out.startswith("ERROR:"):
                break
        return out
    return f"ERROR: there is no tool {name}"


def run(task: Task) -> str:
    messages = [
        {
            "role": "system",
            "content": "Answer with the help of the three tools. For a setting in a section, search for the section "
            "and read on from its line. Values in docs or tests are only examples. Close with the value or team "
            "name alone, exactly as written.",
        },
        {"role": "user", "content": task.question},
    ]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=OFFER)
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": perform(call.name, call.args)[:2800]})
    return ""
