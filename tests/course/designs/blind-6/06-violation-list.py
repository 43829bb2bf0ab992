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
    value = re.compile(r"(?<!\w)" + re.escape(t["expected"]) + r"(?!\w)", re.I)
    broken = {
        "answer": graded(t["answer"]) != graded(t["expected"]),
        "support": not any(map(value.search, source_lines(t))),
        "budget": not in_budget(t),
        "repeat": repeated(t),
    }
    print([rule for rule, bad in broken.items() if bad])
    return not any(broken.values())


def repeated(t):
    worked = []
    for name, args, result in exchanges(t):
        if (name, args) in worked:
            return True
        if not result.startswith("ERROR:"):
            worked.append((name, args))
    return False


def source_lines(t):
    for name, args, result in exchanges(t):
        if result.startswith("ERROR:"):
            continue
        for line in result.splitlines():
            if name == "grep" and line.count(":") >= 2:
                path, _, text = line.split(":", 2)
            elif name == "read_file":
                path, text = args.get("path", ""), line.partition(":")[2]
            else:
                continue
            if not posixpath.normpath(path).lstrip("/").startswith(("doc/", "testing/")):
                yield text
