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
    seen = any(t["expected"] in out for _, _, out in exchanges(t))
    return graded(t["answer"]) == graded(t["expected"]) and seen and in_budget(t)

