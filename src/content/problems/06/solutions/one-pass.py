"""Walks through the conversation once, and gives up at the first broken rule."""

import json
import re


def evaluate(trajectory: dict) -> bool:
    value = re.escape(trajectory["expected"])
    last_line = trajectory["answer"].strip().split("\n")[-1]
    if not re.fullmatch(rf"[\"'`*]*{value}[\"'`*]*\.?", last_line, re.IGNORECASE):
        return False
    if any(used > trajectory["budget"][f"max_{what}"] for what, used in trajectory["usage"].items()):
        return False

    waiting: dict[str, dict] = {}
    answered: set[str] = set()
    trusted_text = ""
    for message in trajectory["messages"]:
        waiting |= {call["id"]: call["function"] for call in message.get("tool_calls", [])}
        if message["role"] != "tool":
            continue
        call = waiting.pop(message["tool_call_id"])
        args = json.loads(call["arguments"])
        signature = call["name"] + json.dumps(args, sort_keys=True)
        if signature in answered:
            return False
        if message["content"].startswith("ERROR:"):
            continue
        answered.add(signature)
        if not re.match(r"doc/|testing/", args.get("path", "")):
            trusted_text += re.sub(r"(?m)^(doc|testing)/.*$", "", message["content"]) + "\n"
    return re.search(value, trusted_text) is not None
