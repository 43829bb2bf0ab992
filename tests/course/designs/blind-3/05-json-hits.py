import json
import posixpath
import re
from harness import llm, tools


def spec(name, about, **params):
    props = {key: {"type": kind} for key, kind in params.items()}
    return {"type": "function", "function": {"name": name, "description": about,
            "parameters": {"type": "object", "properties": props, "required": list(props)}}}


TOOLS = [spec("find_usages", "Regex search of the project's real code and config.", query="string"),
         spec("snippet", "The 30 lines around a line of a file.", file="string", line="integer")]


def excluded(path):
    return posixpath.normpath(path).lstrip("/").split("/")[0] in ("doc", "testing")


def execute(name, args):
    if name == "find_usages":
        raw = tools.call("grep", {"pattern": args.get("query", "")})
        if raw.startswith("ERROR:"):
            return {"error": raw}
        rows = re.findall(r"^([^:\n]+):(\d+):(.*)$", raw, re.M)
        return {"hits": [{"file": p, "line": int(n), "code": t} for p, n, t in rows if not excluded(p)], "narrow_your_query": len(rows) >= 50}
    if excluded(args.get("file", "")):
        return {"error": "docs and tests are out of scope"}
    line = int(args.get("line", 1))
    return {"text": tools.call("read_file", {"path": args.get("file", ""), "start": max(1, line - 10), "end": line + 20})}


def run(task):
    messages = [{"role": "system", "content": "Report the value that the project really uses. Output the value only."},
                {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=TOOLS)
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            messages.append({"role": "tool", "tool_call_id": call.id, "content": json.dumps(execute(call.name, call.args))})
    return ""
