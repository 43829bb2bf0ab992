from harness import Task, llm, tools

PROMPT = "Answer the repository question with only the value. For long files, search for the section header and then read the lines below it."

def tool(name, description, **props):
    return {"type": "function", "function": {"name": name, "description": description, "parameters": {
        "type": "object", "properties": {k: {"type": v} for k, v in props.items()}, "required": list(props)}}}

TOOLS = [tool("search_code", "Search for the current value of a name, or for a section header. Use path '.' for the whole repository.", pattern="string", path="string"),
         tool("read_lines", "Read lines start to end of a file, to see the settings of a section.", path="string", start="integer", end="integer"),
         tool("file_owner", "Get the team that owns a file.", path="string")]

def execute(name, args):
    path = args.get("path") or "."
    if name == "file_owner":
        return tools.call("who", {"p": path})
    if name == "search_code":
        out = tools.call("scan", {"expr": args.get("pattern", ""), "within": path})
        return "\n".join([x for x in out.splitlines() if not x.startswith(("doc/", "testing/"))][:20]) or "No matches."
    a = int(args.get("start") or 1)
    b = min(int(args.get("end") or a + 25), a + 50)
    for sep in ("-", ":", ",", ".."):
        out = tools.call("cut", {"f": path, "span": f"{a}{sep}{b}"})
        if not out.startswith("ERROR:"):
            break
    return out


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
