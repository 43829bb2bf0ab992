import json
from harness import llm, tools

def turn(ms):
    text, calls = "", {}
    for chunk in llm.chat(ms, tools=tools.schemas(), stream=True):
        for choice in chunk["choices"]:
            d = choice["delta"]
            text += d.get("content") or ""
            for p in d.get("tool_calls") or []:
                c = calls.setdefault(p["index"], {"id": "", "type": "function", "function": {"name": "", "arguments": ""}})
                c["id"] = p.get("id") or c["id"]
                for k in ("name", "arguments"):
                    c["function"][k] += (p.get("function") or {}).get(k) or ""
    return text, list(calls.values())

def run(task):
    ms = [{"role": "system", "content": "Search the repo, following references until you reach the actual value. Your final message must be just that value."},
          {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        text, calls = turn(ms)
        if not calls:
            return text
        ms.append({"role": "assistant", "content": text or None, "tool_calls": calls})
        for c in calls:
            try:
                out = tools.call(c["function"]["name"], json.loads(c["function"]["arguments"] or "{}"))
            except ValueError:
                out = "ERROR: bad JSON"
            ms.append({"role": "tool", "tool_call_id": c["id"], "content": out})
    return ""
