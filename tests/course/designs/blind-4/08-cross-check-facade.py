from harness import llm, tools


def fn(name, about, **props):
    return {"type": "function", "function": {"name": name, "description": about, "parameters": {
        "type": "object", "properties": {k: {"type": v} for k, v in props.items()}, "required": list(props)}}}


OFFER = [fn("search_name", "Search the repository for a name or a section heading; gives files and line numbers.", text="string"),
         fn("read_lines", "Read 25 lines of a file from a line number: for a section's settings, or to confirm a current value.", file="string", line="integer"),
         fn("file_owner", "Which team owns a file.", file="string")]


def relevant(out, word):
    lines = out.splitlines()
    return "\n".join(([x for x in lines if word in x] or lines)[:8])[:700]


def serve(name, a):
    if name == "search_name":
        q = a.get("text", "")
        asks = [("scan", {"expr": q, "within": "."}), ("search", {"q": q}), ("find", {"what": q})]
        return "\n".join(f"[{t}]\n{relevant(tools.call(t, args), q)}" for t, args in asks)
    f = a.get("file", "")
    if name == "file_owner":
        return f"[who]\n{tools.call('who', {'p': f})[:600]}\n[info]\n{tools.call('info', {'target': f})[:600]}"
    n = max(1, int(a.get("line") or 1))
    for sep in ("-", ":", ",", "..", " "):  # the span's syntax is not documented
        out = tools.call("cut", {"f": f, "span": f"{n}{sep}{n + 24}"})
        if not out.startswith("ERROR:"):
            return out[:1500]
    return "\n".join(tools.call("fetch", {"id": f}).splitlines()[n - 1:n + 24])[:1500] or out


def run(task):
    msgs = [{"role": "system", "content": "Answer questions about a repository. Results come from several sources, one of which is out of date: if they disagree "
                                          "on a value, read that line of the file. For a setting, search for its section and read from there. End with the bare value."},
            {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        reply = llm.chat(msgs, tools=OFFER)
        if not reply.tool_calls:
            return reply.content or ""
        msgs.append(reply.message)
        msgs += [{"role": "tool", "tool_call_id": c.id, "content": serve(c.name, c.args)} for c in reply.tool_calls]
    return "unknown"
