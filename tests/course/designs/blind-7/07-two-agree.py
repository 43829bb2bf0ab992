from harness import Task, llm, tools

PROMPT = "Find the value with the tools, starting with grep. Reply with only the value."
TOOLS = tools.schemas()
used = 0

def execute(name, args):
    global used
    path = str(args.get("path") or ".").lstrip("/") or "."
    seen, error = set(), "ERROR: could not confirm a result. Try a different query."
    for i in range(12):
        if used >= 98:
            break
        used += 1
        out = tools.call(name, {**args, "path": "./" * i + path})
        if out.startswith("ERROR:"):
            if not seen:
                error = out
        elif not out.rstrip().endswith("[result cut short]"):
            if out in seen:
                return "\n".join(x for x in out.splitlines() if not x.startswith(("doc/", "testing/"))) or "No match outside docs and tests."
            seen.add(out)
            error = "ERROR: results disagreed. Try a different query."
    return error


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
