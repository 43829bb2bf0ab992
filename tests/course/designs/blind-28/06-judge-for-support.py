# Arithmetic and equality in code; a model rules on whether the evidence supports the value.
import json

from harness import llm

RUBRIC = """You audit the evidence behind an answer. Each item has a file and one line of its text.
The value is supported if at least one item contains the value in its text AND its file is outside the
top-level folders doc/ and testing/. Nothing else matters.
Give JSON: {"reason": "<brief>", "supported": true or false}"""


def tidy(s):
    s = s.strip().split("\n")[-1].strip().lower().removesuffix(".")
    while len(s) > 1 and s[0] == s[-1] and s[0] in "'\"`*":
        s = s[1:-1]
    return s


def evaluate(trajectory):
    want, used, cap = trajectory["expected"], trajectory["usage"], trajectory["budget"]
    if tidy(trajectory["answer"]) != tidy(want):
        return False
    if used["steps"] > cap["max_steps"] or used["tokens"] > cap["max_tokens"]:
        return False

    calls, good, items = {}, [], []
    for m in trajectory["messages"]:
        for c in m.get("tool_calls", []):
            try:
                calls[c["id"]] = (c["function"]["name"], json.loads(c["function"]["arguments"]))
            except ValueError:
                calls[c["id"]] = (c["function"]["name"], {})
        if m["role"] != "tool":
            continue
        name, args = call = calls[m["tool_call_id"]]
        if call in good:
            return False
        if m["content"].startswith("ERROR:"):
            continue
        good.append(call)
        for line in m["content"].splitlines():
            if name == "grep" and len(bits := line.split(":", 2)) == 3:
                items.append({"file": bits[0], "text": bits[2]})
            elif name == "read_file":
                items.append({"file": args.get("path"), "text": line.partition(": ")[2]})
    items = [i for i in items if want in i["text"]]
    if not items:
        return False

    ruling = llm.chat(
        [{"role": "system", "content": RUBRIC},
         {"role": "user", "content": json.dumps({"value": want, "items": items[:120]}, indent=1)}],
        response_format={"type": "json_object"}, temperature=0,
    )
    return json.loads(ruling.content).get("supported") is True
