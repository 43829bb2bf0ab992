import json
import posixpath
from harness import llm

def evaluate(t):
    if norm(t["answer"]) != norm(t["expected"]) or t["usage"]["steps"] > t["budget"]["max_steps"] or t["usage"]["tokens"] > t["budget"]["max_tokens"]:
        return False
    worked = set()
    for name, args, out in exchanges(t):
        key = name + json.dumps(args, sort_keys=True)
        if key in worked:
            return False
        if not out.startswith("ERROR:"):
            worked.add(key)
    lines = [x for x in trusted_lines(t) if t["expected"].lower() in x.lower()]
    if not lines:
        return False
    prompt = f"Does the value `{t['expected']}` appear on any of these lines? Reply YES or NO.\n\n" + "\n".join(lines[:40])
    return "YES" in (llm.chat([{"role": "user", "content": prompt}], temperature=0).content or "").upper()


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
