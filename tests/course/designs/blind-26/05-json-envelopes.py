import json
import posixpath

from harness import Task, llm, tools

OFF_LIMITS = {"doc", "testing"}


def hidden(path: str) -> bool:
    return posixpath.normpath("/" + path.lstrip("/")).split("/")[1] in OFF_LIMITS


def dispatch(name: str, args: dict) -> dict:
    if hidden(str(args.get("path") or ".")):
        return {"ok": False, "error": "That folder is not part of the running project."}
    raw = tools.call(name, args)
    if raw.startswith("ERROR:"):
        return {"ok": False, "error": raw[6:].strip()}
    if name != "grep":
        return {"ok": True, "text": raw[:9000]}
    matches, notes = [], []
    for row in raw.splitlines():
        bits = row.split(":", 2)
        if len(bits) < 3 or not bits[1].isdigit():
            notes.append(row)
        elif not hidden(bits[0]):
            matches.append({"file": bits[0], "line": int(bits[1]), "code": bits[2]})
    return {"ok": True, "matches": matches, "notes": notes}


def run(task: Task) -> str:
    messages = [
        {
            "role": "system",
            "content": "Work out which value the project really uses for the name you are given. Tool results "
            "arrive as JSON. Your last message must be plain text consisting of that value and nothing more.",
        },
        {"role": "user", "content": task.question},
    ]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=tools.schemas())
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            envelope = json.dumps(dispatch(call.name, call.args))
            messages.append({"role": "tool", "tool_call_id": call.id, "content": envelope})
    return ""
