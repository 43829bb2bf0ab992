import json
import posixpath


def norm(text):
    rows = [r.strip() for r in text.splitlines() if r.strip()]
    v = rows[-1].lower().removesuffix(".") if rows else ""
    while len(v) > 1 and v[0] == v[-1] and v[0] in "\"'`*":
        v = v[1:-1]
    return v


def exchanges(t):
    asked = {}
    for m in t["messages"]:
        for c in m.get("tool_calls") or []:
            asked[c["id"]] = c["function"]
        if m["role"] == "tool":
            fn = asked[m["tool_call_id"]]
            try:
                args = json.loads(fn["arguments"])
            except ValueError:
                args = {"_raw": fn["arguments"]}
            yield fn["name"], args, m["content"]


def real(path):
    return not posixpath.normpath("/" + path.lstrip("/")).startswith(("/doc/", "/testing/"))


def right(t):
    return norm(t["answer"]) == norm(t["expected"])


def supported(t):
    for name, args, out in exchanges(t):
        if out.startswith("ERROR:"):
            continue
        for row in out.splitlines():
            if name == "grep" and row.count(":") >= 2:
                path, _, text = row.split(":", 2)
            elif name == "read_file":
                path, text = args.get("path", ""), row.partition(":")[2]
            else:
                continue
            if real(path) and t["expected"] in text:
                return True
    return False


def thrifty(t):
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
    return all(rule(trajectory) for rule in (right, supported, thrifty, no_repeat))
