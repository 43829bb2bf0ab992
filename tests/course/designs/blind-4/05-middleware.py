import posixpath
from harness import llm, tools


def hidden(path):
    return posixpath.normpath("/" + path.lstrip("/")).split("/")[1] in ("doc", "testing")


def deny_paths(inner):
    return lambda name, args: "ERROR: that folder is out of scope." if hidden(str(args.get("path") or ".")) else inner(name, args)


def scrub_hits(inner):
    def call(name, args):
        out = inner(name, args)
        if name != "grep":
            return out
        return "\n".join(x for x in out.splitlines() if not hidden(x.split(":")[0])) or "No matches in project code."
    return call


def run(task):
    call = deny_paths(scrub_hits(tools.call))
    msgs = [{"role": "system", "content": "Report the value the project really uses. Grep for it; then answer with the value and no other words."},
            {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        reply = llm.chat(msgs, tools=tools.schemas())
        if not reply.tool_calls:
            return reply.content or ""
        msgs.append(reply.message)
        msgs += [{"role": "tool", "tool_call_id": c.id, "content": call(c.name, c.args)[:8000]} for c in reply.tool_calls]
    return "unknown"
