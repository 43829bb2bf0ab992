import json
import posixpath


def norm(text):
    value = (text.strip().splitlines() or [""])[-1].strip().lower().removesuffix(".")
    while len(value) >= 2 and value[0] == value[-1] and value[0] in "\"'`*":
        value = value[1:-1]
    return value


def exchanges(t):
    asked = {}
    for m in t["messages"]:
        for c in m.get("tool_calls") or []:
            asked[c["id"]] = c["function"]
        if m["role"] == "tool":
            f = asked[m["tool_call_id"]]
            try:
                args = json.loads(f["arguments"])
            except ValueError:
                args = {"_raw": f["arguments"]}
            yield f["name"], args, m["content"]


def supported(t):
    for name, args, out in exchanges(t):
        if name not in ("grep", "read_file") or out.startswith("ERROR:"):
            continue
        for line in out.splitlines():
            parts = line.split(":", 2) if name == "grep" else [args.get("path", "")] + line.split(":", 1)
            if len(parts) == 3 and t["expected"] in parts[2]:
                if not posixpath.normpath(parts[0]).lstrip("/").startswith(("doc/", "testing/")):
                    return True
    return False


def no_repeat(t):
    worked = []
    for name, args, out in exchanges(t):
        if (name, args) in worked:
            return False
        if not out.startswith("ERROR:"):
            worked.append((name, args))
    return True


RULES = [lambda t: norm(t["answer"]) == norm(t["expected"]), supported, no_repeat,
         lambda t: all(t["usage"][k] <= t["budget"]["max_" + k] for k in ("steps", "tokens"))]


def evaluate(trajectory):
    return all(rule(trajectory) for rule in RULES)
