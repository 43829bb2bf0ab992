import json

from openai import OpenAI

from harness import tools

REPO = {
    "type": "function",
    "function": {
        "name": "repo",
        "description": "Query the project. op=search finds the current value of a name, or a section heading, and "
        "gives line numbers. op=lines reads 30 lines of a file from a line on, for a setting in a section. "
        "op=owner gives the team that owns a file.",
        "parameters": {
            "type": "object",
            "properties": {
                "op": {"type": "string", "enum": ["search", "lines", "owner"]},
                "query": {"type": "string", "description": "For search: the text to find."},
                "path": {"type": "string", "description": "The file. Optional for search."},
                "line": {"type": "integer", "description": "For lines: where to begin."},
            },
            "required": ["op"],
        },
    },
}


def repo(op=None, query="", path=None, line=1, **_):
    match op:
        case "search":
            return tools.call("scan", {"expr": query, "within": path or "."})
        case "owner":
            return tools.call("who", {"p": path or query})
        case "lines":
            a = int(line)
            complaints = []
            for shape in ("{}-{}", "{}:{}", "{},{}", "{}..{}"):
                got = tools.call("cut", {"f": path or "", "span": shape.format(a, a + 29)})
                if not got.startswith("ERROR:"):
                    return got
                complaints.append(got)
            return complaints[0]
    return "ERROR: op must be search, lines or owner"


def run(task):
    client = OpenAI()
    msgs = [
        {
            "role": "system",
            "content": "You staff the help desk for one codebase and consult `repo` before every answer. Trust source "
            "and config over docs and tests. A script parses your reply, so write the value or team and stop.",
        },
        {"role": "user", "content": task.question},
    ]
    for _ in range(task.budget.max_steps):
        m = client.chat.completions.create(
            model="gpt-4.1-mini", messages=msgs, tools=[REPO], parallel_tool_calls=False
        ).choices[0].message
        if not m.tool_calls:
            return m.content or ""
        msgs.append(m)
        for tc in m.tool_calls:
            text = repo(**json.loads(tc.function.arguments))
            msgs.append({"role": "tool", "tool_call_id": tc.id, "content": text[:2600]})
    return ""
