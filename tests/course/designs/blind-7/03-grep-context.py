import re
from harness import Task, llm, tools

PROMPT = "Find the setting by searching for its section name, not its key. Answer with the value only."
TOOLS = [{"type": "function", "function": {"name": "search_with_context",
    "description": "Search with a regex and show each match with the lines that follow it, like grep -A. Shows the first 3 matches.",
    "parameters": {"type": "object", "properties": {"pattern": {"type": "string"}, "path": {"type": "string", "description": "File or folder, optional."},
        "after": {"type": "integer", "description": "Lines after each match. Default 20, maximum 40."}}, "required": ["pattern"]}}}]

def execute(name, args):
    found = tools.call("grep", {"pattern": args.get("pattern", ""), "path": args.get("path") or "."})
    hits = re.findall(r"^([^:\n]+):(\d+):", found, re.M)
    after = min(int(args.get("after") or 20), 40)
    out = [f"==> {p} <==\n" + tools.call("read_file", {"path": p, "start": int(n), "end": int(n) + after}) for p, n in hits[:3]]
    if len(hits) > 3:
        out.append("More matches exist. Narrow the pattern.")
    return "\n".join(out) or found


def run(task: Task) -> str:
    messages = [{"role": "system", "content": PROMPT}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        reply = llm.chat(messages, tools=TOOLS)
        if not reply.tool_calls:
            return reply.content or ""
        messages.append(reply.message)
        for call in reply.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": execute(call.name, call.args)})
    return "unknown"
