import re
from harness import llm, tools


def fn(name, about, arg):
    return {"type": "function", "function": {"name": name, "description": about,
            "parameters": {"type": "object", "properties": {arg: {"type": "string"}}, "required": [arg]}}}


OFFER = [fn("code_search", "Search the production code for a name or regex.", "query"),
         fn("respond", "Give the final answer: the value alone.", "value")]


def search(query):
    raw = tools.call("grep", {"pattern": query})
    if len(raw.splitlines()) > 50:  # the cap may have hidden the real line
        roots = [r for r in tools.call("list_dir", {"path": "."}).splitlines() if r not in ("doc/", "testing/")]
        raw = "\n".join(tools.call("grep", {"pattern": query, "path": r}) for r in roots)
    files = {}
    for path, n, text in re.findall(r"^([^:\n]+):(\d+):(.*)$", raw, re.M)[:150]:
        if not path.startswith(("doc/", "testing/")):
            files.setdefault(path, []).append(f"  L{n}  {text.strip()}")
    return "\n".join(p + "\n" + "\n".join(rows) for p, rows in files.items()) or "Nothing found."


def run(task):
    msgs = [{"role": "system", "content": "Search for the exact name you are asked about, then call respond."}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        reply = llm.chat(msgs, tools=OFFER)
        if not reply.tool_calls:
            return reply.content or ""
        msgs.append(reply.message)
        for c in reply.tool_calls:
            if c.name == "respond":
                return str(c.args.get("value", ""))
            msgs.append({"role": "tool", "tool_call_id": c.id, "content": search(c.args.get("query", ""))})
    return "unknown"
