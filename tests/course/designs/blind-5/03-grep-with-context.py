import re
from harness import llm, tools

PROMPT = "Find the setting asked for. Every section has the same keys, so search for the section name, not the key. Answer with the value alone."

def offered():
    return [spec("grep", "Search the repository. The first two matches come with the lines that follow them, like grep -A.", pattern=("string", "Regular expression"), after=("integer", "Lines to show after a match, up to 40"))]

def execute(name, args):
    raw = tools.call("grep", {"pattern": args.get("pattern", "")})
    hits = re.findall(r"^([^:\n]+):(\d+):(.*)$", raw, re.M)
    if not hits:
        return raw
    after = max(0, min(40, int(args.get("after", 25))))
    parts = [f"==> {p} <==\n" + tools.call("read_file", {"path": p, "start": int(n), "end": int(n) + after}) for p, n, _ in hits[:2]]
    if hits[2:]:
        parts.append("Other matches:\n" + "\n".join(":".join(h) for h in hits[2:8]))
    return "\n\n".join(parts)


def spec(name, description, **params):
    return {"type": "function", "function": {"name": name, "description": description, "parameters": {
        "type": "object", "required": list(params),
        "properties": {k: {"type": t, "description": d} for k, (t, d) in params.items()}}}}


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
