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

from harness import llm

def evaluate(t):
    if norm(t["answer"]) != norm(t["expected"]) or not in_budget(t):
        return False
    worked, lines = [], []
    for name, args, out in exchanges(t):
        if (name, args) in worked:
            return False
        if out.startswith("ERROR:"):
            continue
        worked.append((name, args))
        if name == "grep":
            lines += [x for x in out.splitlines() if trusted(x.split(":")[0])]
        elif name == "read_file" and trusted(args.get("path", "")):
            lines += out.splitlines()
    lines = [x for x in lines if t["expected"] in x]
    if not lines:
        return False
    prompt = (f"Does the value {t['expected']} appear in the text of any of these lines, ignoring the path and line number prefix? Reply YES or NO.\n\n" + "\n".join(lines[:60]))
    return "YES" in (llm.chat([{"role": "user", "content": prompt}], temperature=0).content or "").upper()
