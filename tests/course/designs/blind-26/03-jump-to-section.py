import re

from harness import llm, tools

JUMP = {
    "type": "function",
    "function": {
        "name": "jump_to_section",
        "description": "Find a section of a long file by its name and show the lines from its heading on.",
        "parameters": {
            "type": "object",
            "properties": {
                "section": {"type": "string", "description": "The section's name, as plain text."},
                "file": {"type": "string", "description": "Path of the file. Leave out if unknown."},
                "lines": {"type": "integer", "description": "How many lines to show. Default 25, at most 60."},
            },
            "required": ["section"],
        },
    },
}


def jump(section="", file=".", lines=25, **_):
    name = section.strip("[]` ")
    query = {"pattern": name.replace(".", r"\."), "path": file or "."}
    found = tools.call("grep", query)
    if found.startswith("ERROR:"):
        found = tools.call("grep", {**query, "path": "."})
    hits = re.findall(r"^([^:\n]+):(\d+):(.*)$", found, re.M)
    if not hits:
        return f"Nothing is called {name!r}."
    whole = re.compile(rf"(?<![\w-]){re.escape(name)}(?![\w-])")
    hits = [h for h in hits if whole.search(h[2])] or hits
    hits.sort(key=lambda h: len(h[2]))  # headings are short
    size = min(int(lines or 25), 60)
    return "\n\n".join(
        f"--- {path}, from line {n} ---\n"
        + tools.call("read_file", {"path": path, "start": int(n), "end": int(n) + size})
        for path, n, _text in hits[:2]
    )


def run(task):
    convo = [
        {
            "role": "system",
            "content": "Jump to the section the user names and read off the setting. Take care not to read it from "
            "the neighbouring section. Your answer is the raw value, unaccompanied.",
        },
        {"role": "user", "content": task.question},
    ]
    for _ in range(task.budget.max_steps):
        r = llm.chat(convo, tools=[JUMP], temperature=0)
        if not r.tool_calls:
            return r.content or ""
        convo.append(r.message)
        convo += [{"role": "tool", "tool_call_id": c.id, "content": jump(**c.args)} for c in r.tool_calls]
    return ""
