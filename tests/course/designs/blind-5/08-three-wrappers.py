from harness import llm, tools

PROMPT = "Answer questions about the repository. For a setting in a section, search for the section name and read the lines after it. Reply with only the value."

def offered():
    return [spec("search_code", "Search the current repository for a name, value or section header. Gives path:line:text.", pattern=("string", "Regex"), path=("string", "File or folder; . for everything")),
            spec("read_lines", "Read a range of lines of a long file, such as one section and its settings.", path=("string", "File"), start=("integer", "First line"), end=("integer", "Last line")),
            spec("file_owner", "Get the team that owns a file.", path=("string", "File"))]

def execute(name, args):
    path = args.get("path") or "."
    if name == "search_code":
        return tools.call("scan", {"expr": args.get("pattern", ""), "within": path})[:2000]
    if name == "file_owner":
        return tools.call("who", {"p": path})[:1000]
    start = int(args.get("start", 1))
    end = min(int(args.get("end", start + 30)), start + 50)
    for sep in ("-", ":", ",", ".."):
        out = tools.call("cut", {"f": path, "span": f"{start}{sep}{end}"})
        if not out.startswith("ERROR:"):
            break
    return out[:2500]


def spec(name, description, **params):
    return {"type": "function", "function": {"name": name, "description": description, "parameters": {
        "type": "object", "required": list(params),
        "properties": {k: {"type": t, "description": d} for k, (t, d) in params.items()}}}}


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
