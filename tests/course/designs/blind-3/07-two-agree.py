from harness import llm, tools

spent = 0


def confirmed(name, args):
    global spent
    path = str(args.get("path") or ".").lstrip("/") or "."
    seen, errors = set(), 0
    for n in range(12):
        if spent >= 98:
            break
        spent += 1
        out = tools.call(name, {**args, "path": "./" * n + path})
        if out.startswith("ERROR:"):
            errors += 1
            if errors >= 5:
                return out
        elif "[result cut short]" not in out:
            out = "\n".join(line for line in out.splitlines() if not line.startswith(("doc/", "testing/")))
            if out in seen:
                return out[:6000] or "No match outside docs and tests."
            seen.add(out)
    return "ERROR: could not confirm this. Word the call differently."


def run(task):
    messages = [{"role": "system", "content": "Find the value with grep; results are already cross-checked. Ignore doc/ and testing/. Reply with the value alone."},
                {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": confirmed(call.name, call.args)})
    return ""
