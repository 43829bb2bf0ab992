import re

from harness import Task, llm, tools

ONLY_TOOL = {"type": "function", "function": {
    "name": "show_section",
    "description": "Search for a section by its name and show the lines under its heading.",
    "parameters": {"type": "object", "required": ["name"], "properties": {
        "name": {"type": "string", "description": "Section name, as plain text."},
        "path": {"type": "string", "description": "File to search. Leave out to search everywhere."},
        "lines": {"type": "integer", "description": "How many lines to show (default 25, up to 50)."},
    }},
}}


def show_section(name="", path=".", lines=25, **_):
    out = tools.call("grep", {"pattern": re.escape(name.strip("[] ")), "path": path or "."})
    hits = sorted(re.findall(r"(?m)^([^:\n]+):(\d+):(.*)$", out), key=lambda h: len(h[2]))
    if not hits:
        return f"Nothing called {name!r} in {path}."
    blocks = []
    for file, at, _text in hits[:2]:
        span = {"path": file, "start": int(at), "end": int(at) + min(int(lines or 25), 50)}
        blocks.append(f"==> {file} <==\n{tools.call('read_file', span)}")
    if len(hits) > 2:
        blocks.append(f"{len(hits) - 2} looser matches not shown.")
    return "\n".join(blocks)


def run(task: Task) -> str:
    thread = [
        {"role": "system", "content": "Pull up the section the user names and tell them the setting's "
         "value there. They want the value on its own, like `250` or `eu-west`."},
        {"role": "user", "content": task.question},
    ]
    for _ in range(5):
        r = llm.chat(thread, tools=[ONLY_TOOL], temperature=0.1)
        if not r.tool_calls:
            return r.content or ""
        thread.append(r.message)
        thread.extend({"role": "tool", "tool_call_id": c.id, "content": show_section(**c.args)}
                      for c in r.tool_calls)
    return ""
