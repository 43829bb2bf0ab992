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

def evaluate(t):
    worked, supported = [], False
    for name, args, out in exchanges(t):
        if (name, args) in worked:
            return False
        if out.startswith("ERROR:"):
            continue
        worked.append((name, args))
        for line in out.splitlines():
            if name == "grep" and line.count(":") >= 2:
                path, _, text = line.split(":", 2)
            elif name == "read_file":
                path, text = args.get("path", ""), line.partition(":")[2]
            else:
                continue
            supported |= trusted(path) and t["expected"] in text
    return supported and in_budget(t) and norm(t["answer"]) == norm(t["expected"])
