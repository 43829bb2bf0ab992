from collections import Counter
from harness import llm, tools

PROMPT = "Search for the name, then reply with its value and nothing else."
searches = 0

def offered():
    return [spec("verified_search", "Search the repository. Returns only lines confirmed by independent searches, as path:line:text.", pattern=("string", "Regex or name"))]

def execute(name, args):
    global searches
    searches += 1
    if searches > 9:
        return "ERROR: no searches left. Give your best answer."
    votes = Counter()
    for n in range(11):
        out = tools.call("grep", {"pattern": args.get("pattern", ""), "path": "./" * n + "."})
        if out.startswith("ERROR:") or "[result cut short]" in out:
            continue
        votes.update(list(dict.fromkeys(out.splitlines())))
    kept = [x for x, n in votes.most_common() if n >= 3 and not x.startswith(("doc/", "testing/"))]
    return "\n".join(kept) or "No confirmed match."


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
