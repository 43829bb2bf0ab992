import re

from harness import Task, llm, tools

TOOL = {"type": "function", "function": {
    "name": "show_section", "description": "Find a section by its name and show its heading with the 30 lines below it.",
    "parameters": {"type": "object", "properties": {"heading": {"type": "string", "description": "The section's name, not the setting's."}},
                   "required": ["heading"]}}}


def show(heading):
    hits = re.findall(r"^([^:\n]+):(\d+):(.*)$", tools.call("grep", {"pattern": re.escape(heading.strip("[]`"))}), re.M)
    if not hits:
        return "No such heading."
    hits.sort(key=lambda hit: len(hit[2]))
    return "\n\n".join(f"==> {path} <==\n" + tools.call("read_file", {"path": path, "start": int(n), "end": int(n) + 30})
                       for path, n, _ in hits[:3])


def run(task: Task) -> str:
    chat = [{"role": "system", "content": "Look up the section, and reply with nothing but the setting's value in that exact section."},
            {"role": "user", "content": task.question}]
    for _ in range(4):
        resp = llm.chat(chat, tools=[TOOL])
        if not resp.tool_calls:
            return resp.content or ""
        chat.append(resp.message)
        chat += [{"role": "tool", "tool_call_id": c.id, "content": show(c.args.get("heading", ""))} for c in resp.tool_calls]
    return ""
