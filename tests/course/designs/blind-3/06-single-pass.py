import json
import posixpath


def normal(text):
    value = (text.strip().splitlines() or [""])[-1].strip().lower().removesuffix(".")
    while len(value) >= 2 and value[0] == value[-1] and value[0] in "\"'`*":
        value = value[1:-1]
    return value


def trusted(path):
    return posixpath.normpath(path).lstrip("/").split("/")[0] not in ("doc", "testing")


def evaluate(trajectory):
    t = trajectory
    if normal(t["answer"]) != normal(t["expected"]):
        return False
    if any(t["usage"][key] > t["budget"]["max_" + key] for key in ("steps", "tokens")):
        return False
    pending, worked, supported = {}, [], False
    for message in t["messages"]:
        for call in message.get("tool_calls") or []:
            try:
                args = json.loads(call["function"]["arguments"])
            except ValueError:
                args = {"raw": call["function"]["arguments"]}
            pending[call["id"]] = (call["function"]["name"], args)
        if message["role"] != "tool":
            continue
        name, args = made = pending[message["tool_call_id"]]
        if made in worked:
            return False
        if message["content"].startswith("ERROR:"):
            continue
        worked.append(made)
        for line in message["content"].splitlines():
            if name == "grep" and line.count(":") >= 2:
                path, _, text = line.split(":", 2)
            elif name == "read_file":
                path, text = args.get("path", ""), line.partition(":")[2]
            else:
                continue
            supported = supported or (trusted(path) and t["expected"] in text)
    return supported
