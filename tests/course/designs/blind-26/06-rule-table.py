import json
import posixpath
import re


def norm(text):
    lines = [l for l in text.splitlines() if l.strip()]
    value = lines[-1].strip().lower().removesuffix(".") if lines else ""
    while len(value) > 1 and value[0] == value[-1] and value[0] in "\"'`*":
        value = value[1:-1]
    return value


def exchanges(t):
    """(tool, arguments, result) for each call, in order."""
    waiting = {}
    for m in t["messages"]:
        for c in m.get("tool_calls") or []:
            try:
                args = json.loads(c["function"]["arguments"])
            except ValueError:
                args = {"_raw": c["function"]["arguments"]}
            waiting[c["id"]] = (c["function"]["name"], args)
        if m["role"] == "tool":
            yield (*waiting[m["tool_call_id"]], m["content"])


def trusted(path):
    return not posixpath.normpath(path).lstrip("/").startswith(("doc/", "testing/"))


def right(t):
    return norm(t["answer"]) == norm(t["expected"])


def supported(t):
    for tool, args, result in exchanges(t):
        if result.startswith("ERROR:"):
            continue
        for line in result.splitlines():
            if tool == "grep" and (m := re.match(r"(.+?):\d+:(.*)", line)):
                path, text = m.groups()
            elif tool == "read_file" and (m := re.match(r"\d+: ?(.*)", line)):
                path, text = args.get("path", ""), m[1]
            else:
                continue
            if t["expected"] in text and trusted(path):
                return True
    return False


def thrifty(t):
    return all(t["usage"][k] <= t["budget"]["max_" + k] for k in ("steps", "tokens"))


def no_repeat(t):
    worked = []
    for tool, args, result in exchanges(t):
        if (tool, args) in worked:
            return False
        if not result.startswith("ERROR:"):
            worked.append((tool, args))
    return True


def evaluate(trajectory: dict) -> bool:
    return all(rule(trajectory) for rule in (right, supported, thrifty, no_repeat))
