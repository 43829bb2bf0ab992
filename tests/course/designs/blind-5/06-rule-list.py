import json
import posixpath

def right(t):
    return norm(t["answer"]) == norm(t["expected"])

def supported(t):
    return any(t["expected"] in line for line in trusted_lines(t))

def in_budget(t):
    return all(t["usage"][k] <= t["budget"]["max_" + k] for k in ("steps", "tokens"))

def no_repeat(t):
    worked = []
    for name, args, out in exchanges(t):
        if (name, args) in worked:
            return False
        if not out.startswith("ERROR:"):
            worked.append((name, args))
    return True

def evaluate(trajectory):
    return all(rule(trajectory) for rule in (right, supported, in_budget, no_repeat))


def norm(text):
    lines = text.strip().splitlines() or [""]
    value = lines[-1].strip().lower().removesuffix(".")
    while len(value) >= 2 and value[0] == value[-1] and value[0] in "\"\x27`*":
        value = value[1:-1]
    return value


def exchanges(t):
    """(tool, arguments, result) for each call, in order."""
    pending = {}
    for m in t["messages"]:
        for c in m.get("tool_calls") or []:
            try:
                args = json.loads(c["function"]["arguments"])
            except ValueError:
                args = {"raw": c["function"]["arguments"]}
            pending[c["id"]] = (c["function"]["name"], args)
        if m["role"] == "tool":
            yield (*pending[m["tool_call_id"]], m["content"])


def trusted_lines(t):
    for name, args, out in exchanges(t):
        if out.startswith("ERROR:") or name not in ("grep", "read_file"):
            continue
        for line in out.splitlines():
            parts = line.split(":", 2) if name == "grep" else [args.get("path", ""), *line.split(":", 1)]
            if len(parts) == 3 and not posixpath.normpath(parts[0]).lstrip("/").startswith(("doc/", "testing/")):
                yield parts[2]
