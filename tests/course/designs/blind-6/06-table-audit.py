import json
import posixpath
import re


def graded(text):
    lines = text.strip().splitlines() or [""]
    value = lines[-1].strip().lower().removesuffix(".")
    while len(value) >= 2 and value[0] == value[-1] and value[0] in "\"\x27`*":
        value = value[1:-1]
    return value


def exchanges(t):
    pending = {}
    for m in t["messages"]:
        for c in m.get("tool_calls") or []:
            pending[c["id"]] = c["function"]
        if m["role"] == "tool":
            f = pending[m["tool_call_id"]]
            try:
                args = json.loads(f["arguments"])
            except ValueError:
                args = {"raw": f["arguments"]}
            yield f["name"], args, m["content"]


def in_budget(t):
    return all(t["usage"][k] <= t["budget"]["max_" + k] for k in ("steps", "tokens"))


def evaluate(t):
    rows = [
        {"key": (name, json.dumps(args, sort_keys=True)), "name": name, "args": args, "text": out, "ok": not out.startswith("ERROR:")}
        for name, args, out in exchanges(t)
    ]
    if any(a["ok"] and a["key"] == b["key"] for i, a in enumerate(rows) for b in rows[i + 1:]):
        return False
    files = []
    for row in rows:
        if row["ok"] and row["name"] == "grep":
            files += [p for p, text in re.findall(r"^([^:\n]+):\d+:(.*)$", row["text"], re.M) if t["expected"] in text]
        elif row["ok"] and row["name"] == "read_file" and t["expected"] in re.sub(r"(?m)^\d+:", "", row["text"]):
            files.append(row["args"].get("path", ""))
    supported = any(not re.match(r"(\./|/)*(doc|testing)/", p) for p in files)
    return supported and in_budget(t) and graded(t["answer"]) == graded(t["expected"])

