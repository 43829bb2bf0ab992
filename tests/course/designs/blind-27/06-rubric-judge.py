"""Arithmetic and exact matching in code; the model judges the evidence."""
import json

from harness import llm

RUBRIC = """You audit the evidence in an agent's run. You get a target value and the run's tool results.
The target is supported if it appears in the text of a line returned by grep or read_file, AND the file
that line came from is not under the top-level folders doc/ or testing/. For grep, the file is at the start
of each line. For read_file, it is the path argument. Line numbers and error messages are not evidence.
Reply in JSON: {"quote": "<the supporting line, or empty>", "supported": true or false}"""


def clean(s):
    s = (s.strip().splitlines() or [""])[-1].strip().lower().removesuffix(".")
    while len(s) > 1 and s[0] == s[-1] and s[0] in "\"'`*":
        s = s[1:-1]
    return s


def evaluate(trajectory):
    t = trajectory
    if clean(t["answer"]) != clean(t["expected"]):
        return False
    if t["usage"]["steps"] > t["budget"]["max_steps"] or t["usage"]["tokens"] > t["budget"]["max_tokens"]:
        return False
    results = {m["tool_call_id"]: m["content"] for m in t["messages"] if m["role"] == "tool"}
    worked, exhibits = set(), []
    for m in t["messages"]:
        for c in m.get("tool_calls") or []:
            f = c["function"]
            key = f["name"] + " " + json.dumps(json.loads(f["arguments"]), sort_keys=True)
            if key in worked:
                return False
            out = results.get(c["id"], "ERROR:")
            if not out.startswith("ERROR:"):
                worked.add(key)
                lines = [x for x in out.splitlines() if t["expected"].lower() in x.lower()]
                if lines and f["name"] in ("grep", "read_file"):
                    exhibits.append(key + "\n" + "\n".join(lines))
    if not exhibits:
        return False
    raw = llm.chat([{"role": "system", "content": RUBRIC},
                    {"role": "user", "content": f"Target: {t['expected']}\n\n" + "\n\n".join(exhibits)}],
                   response_format={"type": "json_object"}, temperature=0).content
    return json.loads(raw[raw.find("{"):raw.rfind("}") + 1]).get("supported") is True
