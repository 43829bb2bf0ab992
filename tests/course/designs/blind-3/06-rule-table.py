import json
import re


def normal(text):
    value = (text.strip().splitlines() or [""])[-1].strip().lower().removesuffix(".")
    while len(value) >= 2 and value[0] == value[-1] and value[0] in "\"'`*":
        value = value[1:-1]
    return value


def events(t):
    results = {m["tool_call_id"]: m["content"] for m in t["messages"] if m["role"] == "tool"}
    for m in t["messages"]:
        for call in m.get("tool_calls") or []:
            fn = call["function"]
            try:
                args = json.loads(fn["arguments"])
            except ValueError:
                args = {"raw": fn["arguments"]}
            yield fn["name"], args, results.get(call["id"], "ERROR: no result")


def right(t):
    return normal(t["answer"]) == normal(t["expected"])


def supported(t):
    lines = []
    for name, args, out in events(t):
        if out.startswith("ERROR:"):
            continue
        if name == "grep":
            lines += re.findall(r"^([^:\n]+):\d+:(.*)$", out, re.M)
        elif name == "read_file":
            lines += [(args.get("path", ""), text) for text in re.findall(r"^\d+:(.*)$", out, re.M)]
    return any(t["expected"] in text and not re.match(r"(\.?/)*(doc|testing)/", path) for path, text in lines)


def frugal(t):
    return t["usage"]["steps"] <= t["budget"]["max_steps"] and t["usage"]["tokens"] <= t["budget"]["max_tokens"]


def no_repeat(t):
    done = set()
    for name, args, out in events(t):
        key = name, json.dumps(args, sort_keys=True)
        if key in done:
            return False
        if not out.startswith("ERROR:"):
            done.add(key)
    return True


def evaluate(trajectory):
    return all(rule(trajectory) for rule in (right, supported, frugal, no_repeat))
