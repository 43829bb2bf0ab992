from harness import Task, llm, tools

MAX_LINES = 40

SYSTEM = (
    "The config files here are huge, and every section repeats the same keys. Grep for the section's name "
    "(never the key) to learn its line number, then read a short range from that line. "
    "Finish by stating the setting's value alone, with no other words."
)


def offered():
    out = []
    for schema in tools.schemas():
        fn = schema["function"]
        if fn["name"] == "read_file":
            fn["description"] = f"Read lines start to end of a file, at most {MAX_LINES} per call."
            fn["parameters"]["properties"].update(
                start={"type": "integer", "description": "First line, counting from 1."},
                end={"type": "integer", "description": "Last line, included."},
            )
            fn["parameters"]["required"] = ["path", "start", "end"]
        out.append(schema)
    return out


def guarded(name, args):
    if name == "read_file":
        start = max(1, int(args.get("start") or 1))
        end = min(int(args.get("end") or start + MAX_LINES), start + MAX_LINES - 1)
        return tools.call(name, {"path": args.get("path", ""), "start": start, "end": end})
    lines = tools.call(name, args).splitlines()
    if name == "grep" and len(lines) > 12:
        lines = lines[:12] + ["... more matches hidden; use a narrower pattern"]
    return "\n".join(lines)


def run(task: Task) -> str:
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=offered())
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": guarded(call.name, call.args)})
    return ""
