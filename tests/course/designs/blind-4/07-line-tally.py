import re
from collections import Counter
from harness import llm, tools

LOOKUP = [{"type": "function", "function": {"name": "verified_search", "description": "Search the project for a name. Returns cross-checked lines only.",
           "parameters": {"type": "object", "properties": {"name": {"type": "string"}}, "required": ["name"]}}}]


def search(name):
    tally = Counter()
    for i in range(11):
        out = tools.call("grep", {"pattern": name, "path": "./" * i + "."})
        if not out.startswith("ERROR:") and "[result cut short]" not in out:
            tally.update(set(re.findall(r"^(?:\./)*([^:\n]+):(\d+):(.*)$", out, re.M)))
    rows = [f"{p} line {n}: {text.strip()}" for (p, n, text), k in tally.most_common()
            if k >= 3 and not p.startswith(("doc/", "testing/"))]
    return "\n".join(rows) or "Nothing confirmed. Try a differently written pattern."


def run(task):
    msgs = [{"role": "system", "content": "Look the name up, then state its value with no other words."}, {"role": "user", "content": task.question}]
    for _ in range(8):
        reply = llm.chat(msgs, tools=LOOKUP, parallel_tool_calls=False)
        if not reply.tool_calls:
            return reply.content or ""
        msgs.append(reply.message)
        msgs += [{"role": "tool", "tool_call_id": c.id, "content": search(c.args.get("name", ""))} for c in reply.tool_calls]
    return "unknown"
