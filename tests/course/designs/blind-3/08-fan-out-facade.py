from harness import llm, tools


def spec(name, about, **params):
    props = {key: {"type": kind} for key, kind in params.items()}
    return {"type": "function", "function": {"name": name, "description": about,
            "parameters": {"type": "object", "properties": props, "required": list(props)}}}


TOOLS = [spec("search_name", "Search the repository for a name or a section heading, to get its current value or line number.", text="string"),
         spec("read_lines", "Read a short range of lines of a file: for a setting in a section, or to confirm a value.", file="string", first="integer", last="integer"),
         spec("file_owner", "Which team owns a file.", file="string")]
SYSTEM = ("Tools report from several backends. Some are useless, and one serves an old copy of the repository. If values disagree, "
          "read that line of the file and believe the file. For a setting, search for its section's name, then read from there. "
          "Tokens are tight. Reply with the value alone.")


def show(name, args, limit):
    out = tools.call(name, args)
    return f"[{name}]\n{out[:limit]}" + ("\n(clipped)" if len(out) > limit else "")


def execute(name, a):
    if name == "search_name":
        text = a.get("text", "")
        return "\n".join([show("scan", {"expr": text, "within": "."}, 1200), show("search", {"q": text}, 600), show("find", {"what": text}, 400)])
    path = a.get("file", "")
    if name == "file_owner":
        return show("who", {"p": path}, 500) + "\n" + show("info", {"target": path}, 400)
    first = max(1, int(a.get("first", 1)))
    last = min(int(a.get("last", first + 30)), first + 50)
    for form in ("{}-{}", "{}:{}", "{},{}", "{}..{}", "{} {}"):  # the span's syntax is undocumented
        out = tools.call("cut", {"f": path, "span": form.format(first, last)})
        if not out.startswith("ERROR:"):
            return out[:2000]
    return "\n".join(tools.call("fetch", {"id": path}).splitlines()[first - 1:last])[:2000] or out


def run(task):
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=TOOLS)
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": execute(call.name, call.args)})
    return ""
