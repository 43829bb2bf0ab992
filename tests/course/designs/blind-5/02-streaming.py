import json
from harness import llm, tools

def turn(log):
    text, calls = "", {}
    for chunk in llm.chat(log, tools=tools.schemas(), stream=True):
        for choice in chunk["choices"]:
            delta = choice.get("delta") or {}
            text += delta.get("content") or ""
            for part in delta.get("tool_calls") or []:
                c = calls.setdefault(part["index"], {"id": "", "type": "function", "function": {"name": "", "arguments": ""}})
                c["id"] = part.get("id") or c["id"]
                for k in ("name", "arguments"):
                    c["function"][k] += (part.get("function") or {}).get(k) or ""
    return text, list(calls.values())

def run(task):
    log = [{"role": "system", "content": "You are a repo assistant. Follow references from file to file until you reach a literal value. Output that value alone."}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        text, calls = turn(log)
        if not calls:
            return text
        log.append({"role": "assistant", "content": text or None, "tool_calls": calls})
        for c in calls:
            try:
                out = tools.call(c["function"]["name"], json.loads(c["function"]["arguments"] or "{}"))
            except ValueError:
                out = "ERROR: the arguments were not valid JSON"
            log.append({"role": "tool", "tool_call_id": c["id"], "content": out[:10000]})
    return ""
