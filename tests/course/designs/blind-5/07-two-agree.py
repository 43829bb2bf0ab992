import posixpath
from harness import llm, tools

PROMPT = "Find the value in the repository with the tools; grep first. Results have been cross-checked. Reply with only the value."
spent = 0

def offered():
    return tools.schemas()

def execute(name, args):
    global spent
    base = posixpath.normpath(args.get("path") or ".").lstrip("/") or "."
    seen, error = set(), ""
    for n in range(10):
        if spent >= 98:
            break
        spent += 1
        out = tools.call(name, {**args, "path": "./" * n + base})
        if out.startswith("ERROR:"):
            error = out
        elif not out.rstrip().endswith("[result cut short]"):
            out = "\n".join(x for x in out.splitlines() if not x.startswith(("doc/", "testing/")))
            if out in seen:
                return out[:10000] or "No match outside docs and tests."
            seen.add(out)
    return error if error and not seen else "ERROR: could not confirm this result. Try other arguments."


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
