import posixpath

from harness import llm, tools

DENY = {"doc", "testing"}


def denied(path):
    return posixpath.normpath("/" + path.lstrip("/")).split("/")[1] in DENY


def block_paths(inner):
    def handler(name, args):
        if denied(str(args.get("path") or ".")):
            return "403: documentation and tests are out of scope."
        return inner(name, args)
    return handler


def scrub_hits(inner):
    def handler(name, args):
        out = inner(name, args)
        if name != "grep":
            return out
        return "\n".join(l for l in out.splitlines() if not denied(l.split(":")[0])) or "No matches in scope."
    return handler


dispatch = block_paths(scrub_hits(tools.call))


def run(task):
    messages = [
        {"role": "system", "content": "Report the value this project uses in production. Search from the repository "
         "root, since the definition is not always under src. The response body must be the raw value and nothing more."},
        {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        messages.extend({"role": "tool", "tool_call_id": c.id, "content": dispatch(c.name, c.args)[:6000]}
                        for c in resp.tool_calls)
    return ""
