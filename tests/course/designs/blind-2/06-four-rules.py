import json
import posixpath


def norm(text):
    value = (text.strip().splitlines() or [""])[-1].strip().lower().removesuffix(".")
    while len(value) > 1 and value[0] == value[-1] and value[0] in "\"'`*":
        value = value[1:-1]
    return value


def real(path):
    return not posixpath.normpath(path).lstrip("/").startswith(("doc/", "testing/"))


def evaluate(trajectory: dict) -> bool:
    t = trajectory
    calls, worked, supported = {}, [], False
    for m in t["messages"]:
        for c in m.get("tool_calls") or []:
            calls[c["id"]] = (c["function"]["name"], json.loads(c["function"]["arguments"]))
        if m["role"] != "tool":
            continue
        name, args = call = calls[m["tool_call_id"]]
        if call in worked:
            return False
        if m["content"].startswith("ERROR:"):
            continue
        worked.append(call)
        for line in m["content"].splitlines():
            if name == "grep" and line.count(":") >= 2:
                path, _, text = line.split(":", 2)
            elif name == "read_file":
                path, text = args["path"], line.partition(":")[2]
            else:
                continue
            supported |= real(path) and t["expected"] in text
    return (supported and norm(t["answer"]) == norm(t["expected"])
            and all(t["usage"][k] <= t["budget"]["max_" + k] for k in ("steps", "tokens")))
