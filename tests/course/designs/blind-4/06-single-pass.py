import json
import re


def clean(s):
    s = (s.strip().splitlines() or [""])[-1].strip().lower().removesuffix(".")
    while m := re.fullmatch(r"([\"'`*])(.*)\1", s):
        s = m[2]
    return s


def evaluate(trajectory):
    t, faults = trajectory, {"unsupported"}
    if clean(t["answer"]) != clean(t["expected"]):
        faults.add("wrong")
    if t["usage"]["steps"] > t["budget"]["max_steps"] or t["usage"]["tokens"] > t["budget"]["max_tokens"]:
        faults.add("budget")
    pending, done = {}, set()
    for m in t["messages"]:
        for c in m.get("tool_calls", []):
            pending[c["id"]] = (c["function"]["name"], json.loads(c["function"]["arguments"]))
        if m["role"] != "tool":
            continue
        name, args = pending[m["tool_call_id"]]
        key = json.dumps([name, args], sort_keys=True)
        if key in done:
            faults.add("repeat")
        if m["content"].startswith("ERROR:"):
            continue
        done.add(key)
        rows = []
        if name == "grep":
            rows = re.findall(r"^([^:\n]+):\d+:(.*)$", m["content"], re.M)
        elif name == "read_file":
            rows = [(args["path"], x) for x in re.findall(r"^\d+:(.*)$", m["content"], re.M)]
        if any(t["expected"] in x and not re.match(r"(\.?/)*(doc|testing)/", p) for p, x in rows):
            faults.discard("unsupported")
    print(faults)
    return not faults
