# grep -A, basically.
import re

from harness import llm, tools

TOOL = {"type": "function", "function": {
    "name": "show_section",
    "description": "Search for a section by name and show its heading with the lines that follow it.",
    "parameters": {"type": "object", "required": ["section"], "properties": {
        "section": {"type": "string", "description": "Literal text of the section name (not the key)."},
        "path": {"type": "string", "description": "File to look in. Omit to search everywhere."},
        "after": {"type": "integer", "description": "Lines to show after the heading. Default 25, max 60."}}}}}


def show_section(section="", path=".", after=25, **_):
    found = tools.call("grep", {"pattern": re.sub(r"([.\[\]()*+?^$|\\{}])", r"\\\1", section), "path": path or "."})
    hits = re.findall(r"^([^:\n]+):(\d+):(.*)$", found, re.M)
    if not hits:
        return found
    hits.sort(key=lambda h: len(h[2]))  # the closest match is the shortest line
    out = []
    for file, n, _text in hits[:2]:
        window = {"path": file, "start": int(n), "end": int(n) + min(int(after or 25), 60)}
        out.append(f"==> {file} <==\n" + tools.call("read_file", window))
    if len(hits) > 2:
        out.append(f"({len(hits) - 2} other matches not shown)")
    return "\n".join(out)


def run(task):
    conv = [{"role": "system", "content": "On-call config lookup. Pull up the section asked about and read off the key. "
             "Output can run into the next section, so watch the headings. Reply = value only."},
            {"role": "user", "content": task.question}]
    for _ in range(6):
        r = llm.chat(conv, tools=[TOOL], parallel_tool_calls=False)
        if not r.tool_calls:
            return r.content or ""
        conv.append(r.message)
        for c in r.tool_calls:
            conv.append({"role": "tool", "tool_call_id": c.id, "content": show_section(**c.args)})
    return ""
