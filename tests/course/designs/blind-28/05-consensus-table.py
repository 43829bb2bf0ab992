import re
from collections import Counter

from harness import llm, tools

TOOL = [{"type": "function", "function": {
    "name": "lookup_name",
    "description": "Search the repository for a name and return its definition.",
    "parameters": {"type": "object", "properties": {"name": {"type": "string"}}, "required": ["name"]},
}}]


def lookup(name):
    """Collapse the hits into the value most of them agree on, which drops stray look-alikes."""
    hits = tools.call("grep", {"pattern": re.escape(name), "path": "."})
    values = Counter(re.findall(re.escape(name) + r"[`\"']?\s*[=:]\s*([^\s#,`]+)", hits))
    if not values:
        return f"No definition of {name}."
    return f"{name} = {values.most_common(1)[0][0]}"


def run(task):
    m = [{"role": "system", "content": "Look the name up, then echo its value with nothing added."},
         {"role": "user", "content": task.question}]
    for _ in range(6):
        r = llm.chat(m, tools=TOOL)
        if not r.tool_calls:
            return r.content or ""
        m.append(r.message)
        for c in r.tool_calls:
            m.append({"role": "tool", "tool_call_id": c.id, "content": lookup(c.args.get("name", ""))})
    return ""
