import json, re
from harness import Task, llm, tools

PROMPT = "You are a repository assistant. Tool results are JSON. Give the requested value alone, with no commentary."
TOOLS = tools.schemas()
NOISE = ("doc/", "testing/")

def execute(name, args):
    if name == "read_file" and str(args.get("path", "")).lstrip("./").startswith(NOISE):
        return json.dumps({"ok": False, "error": "documentation and tests are excluded"})
    out = tools.call(name, args)
    if out.startswith("ERROR:"):
        return json.dumps({"ok": False, "error": out})
    if name != "grep":
        return json.dumps({"ok": True, "content": out})
    hits = [{"file": p, "line": int(n), "text": t} for p, n, t in re.findall(r"^([^:\n]+):(\d+):(.*)$", out, re.M) if not p.startswith(NOISE)]
    return json.dumps({"ok": True, "matches": hits, "truncated": len(out.splitlines()) > 50})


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
