import json

from harness import llm


def norm(text):
    return (text.strip().splitlines() or [""])[-1].strip().lower().removesuffix(".").strip("\"'`*")


def evaluate(trajectory: dict) -> bool:
    t = trajectory
    if norm(t["answer"]) != norm(t["expected"]) or any(t["usage"][k] > t["budget"]["max_" + k] for k in ("steps", "tokens")):
        return False
    results = {m["tool_call_id"]: m["content"] for m in t["messages"] if m["role"] == "tool"}
    worked, evidence = [], []
    for c in (c for m in t["messages"] for c in m.get("tool_calls") or []):
        name, args = call = c["function"]["name"], json.loads(c["function"]["arguments"])
        if call in worked:
            return False
        out = results.get(c["id"], "ERROR:")
        if not out.startswith("ERROR:"):
            worked.append(call)
            if name in ("grep", "read_file"):
                prefix = args["path"] + ":" if name == "read_file" else ""
                evidence += [prefix + line for line in out.splitlines() if t["expected"] in line]
    if not evidence:
        return False
    prompt = ("Each line below is path:line_number:text.\n" + "\n".join(evidence[:100]) +
              f"\n\nDoes {t['expected']!r} appear in the text part of at least one line whose file is outside the "
              "top-level folders doc/ and testing/? Say YES or NO and nothing else.")
    return "YES" in (llm.chat([{"role": "user", "content": prompt}], temperature=0).content or "").upper()
