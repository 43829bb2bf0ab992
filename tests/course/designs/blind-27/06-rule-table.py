import json
import posixpath
import re


def norm(text):
    v = (text.strip().splitlines() or [""])[-1].strip().lower().removesuffix(".")
    while len(v) > 1 and v[0] == v[-1] and v[0] in "\"'`*":
        v = v[1:-1]
    return v


def exchanges(t):
    asked = {}
    for m in t["messages"]:
        for c in m.get("tool_calls") or []:
            try:
                args = json.loads(c["function"]["arguments"])
            except ValueError:
                args = {"_raw": c["function"]["arguments"]}
            asked[c["id"]] = c["function"]["name"], args
        if m["role"] == "tool":
            yield (*asked[m["tool_call_id"]], m["content"])


def real(path):
    return not posixpath.normpath(path).lstrip("/").startswith(("doc/", "testing/"))


def correct(t):
    return norm(t["answer"]) == norm(t["expected"])


def supported(t):
    for name, args, result in exchanges(t):
        if result.startswith("ERROR:"):
            continue
        if name == "grep":
            rows = re.findall(r"^([^:\n]+):\d+:(.*)$", result, re.M)
        elif name == "read_file":
            rows = [(args.get("path", ""), x) for x in re.findall(r"^\s*\d+:(.*)$", result, re.M)]
        else:
            continue
        if any(real(p) and t["expected"] in x for p, x in rows):
            return True
    return False


def affordable(t):
    return all(t["usage"][k] <= t["budget"]["max_" + k] for k in ("steps", "tokens"))


def no_repeat(t):
    worked = []
    for name, args, result in exchanges(t):
        if (name, args) in worked:
            return False
        if not result.startswith("ERROR:"):
            worked.append((name, args))
    return True


def evaluate(trajectory):
    return all(rule(trajectory) for rule in (correct, supported, affordable, no_repeat))
