import posixpath
from harness import llm, tools

PROMPT = "Report the value that this project really uses. Search the whole repository. Reply with the value and nothing else."

def banned(path):
    return posixpath.normpath(path).lstrip("/").split("/")[0] in {"doc", "testing"}

def offered():
    return tools.schemas()

def execute(name, args):
    if banned(args.get("path") or "."):
        return "ERROR: that folder is out of scope."
    lines = tools.call(name, args).splitlines()
    if name != "read_file":
        lines = [x for x in lines if not banned(x.split(":")[0])]
    return "\n".join(lines)[:10000] or "No matches in production files."


def run(task):
    log = [{"role": "system", "content": PROMPT}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        reply = llm.chat(log, tools=offered())
        if not reply.tool_calls:
            return reply.content or ""
        log.append(reply.message)
        for call in reply.tool_calls:
            log.append({"role": "tool", "tool_call_id": call.id, "content": execute(call.name, call.args)})
    return ""
