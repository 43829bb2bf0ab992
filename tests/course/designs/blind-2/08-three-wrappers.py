from harness import Task, llm, tools


def fn(name, about, **props):
    return {"type": "function", "function": {"name": name, "description": about, "parameters": {
        "type": "object", "properties": {k: {"type": v} for k, v in props.items()}, "required": list(props)}}}


OFFER = [fn("search_code", "Search current files for a name or a section heading. Use '.' as path for everywhere.", pattern="string", path="string"),
         fn("read_lines", "Read a range of lines (40 at most) of a long file.", path="string", first="integer", last="integer"),
         fn("file_owner", "The team that owns a file.", path="string")]


def serve(name, a):
    if name == "search_code":
        return tools.call("scan", {"expr": a.get("pattern", ""), "within": a.get("path") or "."})
    if name == "file_owner":
        return tools.call("who", {"p": a.get("path", "")})
    first = int(a.get("first", 1))
    for sep in ("-", ":", ",", ".."):
        out = tools.call("cut", {"f": a.get("path", ""), "span": f"{first}{sep}{min(int(a.get('last', first + 30)), first + 39)}"})
        if not out.startswith("ERROR:"):
            break
    return out


def run(task: Task) -> str:
    chat = [{"role": "system", "content": "Answer with the bare value. For a setting in a section, search for the section and read from there. Disregard doc/ and testing/."},
            {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(chat, tools=OFFER)
        if not resp.tool_calls:
            return resp.content or ""
        chat.append(resp.message)
        chat += [{"role": "tool", "tool_call_id": c.id, "content": serve(c.name, c.args)[:2500]} for c in resp.tool_calls]
    return ""
