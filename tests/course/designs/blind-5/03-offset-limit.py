from harness import llm, tools

PROMPT = "Tokens are scarce. Search for the section's name to get its line number, then view the lines from there. Reply with only the value."

def offered():
    return [spec("search", "Regex search of the repository. Gives path:line:text.", pattern=("string", "Regex")),
            spec("view", "Read a window of a file.", path=("string", "File"), offset=("integer", "First line, from 1"), limit=("integer", "How many lines, at most 40"))]

def execute(name, args):
    if name == "search":
        hits = tools.call("grep", {"pattern": args.get("pattern", "")}).splitlines()
        return "\n".join(hits[:12]) + ("\n(more matches hidden; be more specific)" if len(hits) > 12 else "")
    first = max(1, int(args.get("offset", 1)))
    return tools.call("read_file", {"path": args.get("path", ""), "start": first, "end": first + min(40, int(args.get("limit", 30))) - 1})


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
