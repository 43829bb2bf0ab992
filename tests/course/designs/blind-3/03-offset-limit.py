from harness import llm, tools


def spec(name, about, **params):
    props = {key: {"type": kind} for key, kind in params.items()}
    return {"type": "function", "function": {"name": name, "description": about,
            "parameters": {"type": "object", "properties": props, "required": list(props)}}}


TOOLS = [spec("locate", "Regex search of the repo. Gives path:line:text, first 10 hits.", regex="string"),
         spec("view", "Show `limit` lines (50 at most) of a file, starting at line `offset`.", file="string", offset="integer", limit="integer")]


def execute(name, args):
    if name == "locate":
        hits = tools.call("grep", {"pattern": args.get("regex", "")}).splitlines()
        return "\n".join(hits[:10] + ["(more hits: be more specific)"] * (len(hits) > 10))
    start = max(1, int(args.get("offset", 1)))
    return tools.call("read_file", {"path": args.get("file", ""), "start": start, "end": start + min(50, int(args.get("limit", 30))) - 1})


def run(task):
    messages = [{"role": "system", "content": "All sections share the same keys. Locate the section by its name, then view from that line. Reply with the bare value."},
                {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=TOOLS)
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        messages += [{"role": "tool", "tool_call_id": c.id, "content": execute(c.name, c.args)} for c in resp.tool_calls]
    return ""
