from harness import Task, llm, tools

spent = 0


def trusted(name, args):
    global spent
    seen, error = set(), "ERROR: could not confirm this result; try other arguments."
    path = (args.get("path") or ".").lstrip("/") or "."
    for n in range(9):
        if spent >= 98:
            break
        spent += 1
        out = tools.call(name, {**args, "path": "./" * n + path})
        if out.startswith("ERROR:"):
            error = out if not seen else error
        elif "[result cut short]" not in out:
            out = "\n".join(l for l in out.splitlines() if not l.startswith(("doc/", "testing/")))
            if out and out in seen:
                return out
            seen.add(out)
    return error


def run(task: Task) -> str:
    chat = [{"role": "system", "content": "grep for the name. Ignore doc/ and testing/. Results are already cross-checked. Reply with the bare value."},
            {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(chat, tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""
        chat.append(resp.message)
        chat += [{"role": "tool", "tool_call_id": c.id, "content": trusted(c.name, c.args)} for c in resp.tool_calls]
    return ""
