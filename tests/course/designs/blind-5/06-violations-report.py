import json
import posixpath
import re

def violations(t):
    if norm(t["answer"]) != norm(t["expected"]):
        yield "wrong answer"
    token = re.compile(r"(?<!\w)" + re.escape(t["expected"]) + r"(?!\w)", re.I)
    if not any(map(token.search, trusted_lines(t))):
        yield "unsupported"
    for unit, used in t["usage"].items():
        if used > t["budget"].get(f"max_{unit}", used):
            yield f"too many {unit}"
    calls = list(exchanges(t))
    for i, call in enumerate(calls):
        if any(old[:2] == call[:2] and not old[2].startswith("ERROR:") for old in calls[:i]):
            yield f"repeated {call[0]}"

def evaluate(trajectory):
    found = list(violations(trajectory))
    print(found)
    return not found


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
