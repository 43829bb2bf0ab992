from harness import llm, tools


def offered():
    schemas = tools.schemas()
    for schema in schemas:
        fn = schema["function"]
        if fn["name"] == "read_file":
            fn["description"] = "Read lines start..end of a file, 60 at most. Get the line number from grep."
            fn["parameters"]["properties"].update(start={"type": "integer"}, end={"type": "integer"})
            fn["parameters"]["required"] = ["path", "start", "end"]
    return schemas


def guarded(name, args):
    if name == "read_file":
        start, end = args.get("start"), args.get("end")
        if not (isinstance(start, int) and isinstance(end, int) and end - start <= 60):
            return "Refused: give start and end, at most 60 lines apart."
    out = tools.call(name, args)
    if name == "grep" and out.count("\n") > 12:
        return "\n".join(out.splitlines()[:6]) + "\nMany more. Search for the section name instead."
    return out


def run(task):
    messages = [{"role": "user", "content": task.question + "\n\nTokens are scarce: grep for the section, read only that part, and reply with the value alone."}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=offered())
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": guarded(call.name, call.args)})
    return ""
