import re
from harness import llm, tools


def spec(name, about, **params):
    props = {key: {"type": kind} for key, kind in params.items()}
    return {"type": "function", "function": {"name": name, "description": about,
            "parameters": {"type": "object", "properties": props, "required": list(props)}}}


TOOL = spec("search_with_context", "Like grep -A: finds a regex under path ('.' for all) and shows the lines after each match (60 at most).",
            pattern="string", path="string", lines_after="integer")


def search(args):
    found = tools.call("grep", {"pattern": args.get("pattern", ""), "path": args.get("path") or "."})
    hits = re.findall(r"^([^:\n]+):(\d+):", found, re.M)
    if not hits:
        return found
    if len(hits) > 2:
        return "Too many matches to expand; narrow it. The first:\n" + "\n".join(found.splitlines()[:8])
    after = min(60, int(args.get("lines_after", 30)))
    return "\n--\n".join(f"==> {path} <==\n" + tools.call("read_file", {"path": path, "start": int(n), "end": int(n) + after}) for path, n in hits)


def run(task):
    messages = [{"role": "system", "content": "Search for the section's heading, not the key: keys repeat in every section. Answer with the value and nothing else."},
                {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=[TOOL], parallel_tool_calls=False)
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": search(call.args)})
    return ""
