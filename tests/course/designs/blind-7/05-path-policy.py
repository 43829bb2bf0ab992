import posixpath
from harness import Task, llm, tools

PROMPT = "Find the value the project really uses. Start with grep. Respond with only the value."
TOOLS = tools.schemas()

def hidden(path):
    return posixpath.normpath(path.lstrip("/")).split("/")[0] in ("doc", "testing")

def execute(name, args):
    if hidden(args.get("path") or "."):
        return "ERROR: that folder holds examples only. Search the rest of the repository."
    out = tools.call(name, args)
    if name in ("grep", "list_dir"):
        out = "\n".join(x for x in out.splitlines() if not hidden(x.split(":")[0]))
    return out or "No matches in production files."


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
