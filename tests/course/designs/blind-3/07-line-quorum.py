from collections import Counter
from harness import llm, tools


def spec(name, about, **params):
    props = {key: {"type": kind} for key, kind in params.items()}
    return {"type": "function", "function": {"name": name, "description": about,
            "parameters": {"type": "object", "properties": props, "required": list(props)}}}


TOOLS = [spec("verified_search", "Regex search of the project, cross-checked, without docs and tests.", regex="string"),
         spec("conclude", "Give the final bare value.", value="string")]


def quorum(regex):
    votes = Counter()
    for n in range(12):
        out = tools.call("grep", {"pattern": regex, "path": "./" * n + "."})
        if out.startswith("ERROR:"):
            continue
        lines = out.splitlines()
        if lines and lines[-1] == "[result cut short]":
            lines = lines[:-2]
        votes.update({line for line in lines if not line.startswith(("doc/", "testing/"))})
    return "\n".join(sorted(line for line, n in votes.items() if n >= 3)) or "No confirmed match. Try another regex."


def run(task):
    messages = [{"role": "system", "content": "Search for the name, then conclude with its value."}, {"role": "user", "content": task.question}]
    for _ in range(8):  # 8 x 12 stays below 100 tool calls
        resp = llm.chat(messages, tools=TOOLS, parallel_tool_calls=False)
        if not resp.tool_calls:
            return resp.content or ""
        call = resp.tool_calls[0]
        if call.name == "conclude":
            return str(call.args.get("value", ""))
        messages += [resp.message, {"role": "tool", "tool_call_id": call.id, "content": quorum(call.args.get("regex", ""))}]
    return ""
