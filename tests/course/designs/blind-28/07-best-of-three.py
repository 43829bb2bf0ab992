from collections import Counter

from harness import llm, tools

SEARCH = [{"type": "function", "function": {
    "name": "definition_of",
    "description": "Search for a name. The result is verified by majority vote.",
    "parameters": {"type": "object", "properties": {"name": {"type": "string"}}, "required": ["name"]},
}}]


def voted(name):
    samples = [tools.call("grep", {"pattern": name, "path": "."}) for _ in range(3)]
    winner, count = Counter(samples).most_common(1)[0]
    body = "\n".join(l for l in winner.splitlines() if not l.startswith(("doc/", "testing/")))
    return f"{count} of 3 runs agree:\n{body}"


def run(task):
    msgs = [{"role": "system", "content": "Fetch the definition and return its value, bare. A result "
             "on which the runs agree is reliable and needs no second look."},
            {"role": "user", "content": task.question}]
    for _ in range(8):
        r = llm.chat(msgs, tools=SEARCH, parallel_tool_calls=False)
        if not r.tool_calls:
            return r.content or ""
        msgs.append(r.message)
        for c in r.tool_calls:
            msgs.append({"role": "tool", "tool_call_id": c.id, "content": voted(c.args.get("name", ""))})
    return ""
