from harness import llm, tools

PROMPT = "Look up the name with search_code, then answer with just its value."
cache = {}

def offered():
    return [spec("search_code", "Search all project files other than docs and tests. Gives path:line:text.", pattern=("string", "A name or a regex"))]

def execute(name, args):
    pattern = args.get("pattern", "")
    if pattern not in cache:
        hits = [x for x in tools.call("grep", {"pattern": pattern}).splitlines() if x.count(":") >= 2 and not x.startswith(("doc/", "testing/", "ERROR:"))]
        if not hits and not cache:
            # The 50-line cap may have hidden the real line: ask folder by folder.
            for entry in tools.call("list_dir", {"path": "."}).splitlines()[:60]:
                if entry not in ("doc/", "testing/"):
                    out = tools.call("grep", {"pattern": pattern, "path": entry})
                    if not out.startswith("ERROR:"):
                        hits += out.splitlines()
        cache[pattern] = "\n".join(hits[:50]) or "Nothing found."
    return cache[pattern]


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
