import json, posixpath, re

def norm(text):
    v = (text.strip().splitlines() or [""])[-1].strip().lower().removesuffix(".")
    while len(v) >= 2 and v[0] == v[-1] and v[0] in "\"\x27`*":
        v = v[1:-1]
    return v

def trusted(path):
    return posixpath.normpath(path.lstrip("/")).split("/")[0] not in ("doc", "testing")

def exchanges(t):
    calls = {}
    for m in t["messages"]:
        for c in m.get("tool_calls") or []:
            calls[c["id"]] = c["function"]
        if m["role"] == "tool":
            f = calls[m["tool_call_id"]]
            try:
                args = json.loads(f["arguments"])
            except ValueError:
                args = {"raw": f["arguments"]}
            yield f["name"], args, m["content"]

def in_budget(t):
    return all(t["usage"][k] <= t["budget"]["max_" + k] for k in ("steps", "tokens"))

def right(t):
    return norm(t["answer"]) == norm(t["expected"])

def supported(t):
    rows = []
    for name, args, out in exchanges(t):
        if name == "grep":
            rows += re.findall(r"^([^:\n]+):\d+:(.*)$", out, re.M)
        elif name == "read_file":
            rows += [(args.get("path", ""), x) for x in re.findall(r"^\d+:(.*)$", out, re.M)]
    return any(trusted(p) and t["expected"] in x for p, x in rows)

def no_repeat(t):
    log = [((n, a), not o.startswith("ERROR:")) for n, a, o in exchanges(t)]
    return not any((call, True) in log[:i] for i, (call, _) in enumerate(log))

def evaluate(t):
    failed = [rule.__name__ for rule in (right, supported, in_budget, no_repeat) if not rule(t)]
    print("failed rules:", failed)
    return not failed
