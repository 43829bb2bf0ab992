import json

from harness import Task, llm, tools


def collect(stream):
    text, calls = "", {}
    for chunk in stream:
        for choice in chunk.get("choices", []):
            delta = choice.get("delta") or {}
            text += delta.get("content") or ""
            for part in delta.get("tool_calls") or []:
                call = calls.setdefault(part["index"], {"id": "", "type": "function", "function": {"name": "", "arguments": ""}})
                call["id"] = part.get("id") or call["id"]
                for key in ("name", "arguments"):
                    call["function"][key] += (part.get("function") or {}).get(key) or ""
    return text, list(calls.values())


def run(task: Task) -> str:
    log = [{"role": "system", "content": "You are a code lookup service. Search the repo. Your final message is parsed by a program: output the literal value only."},
           {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        text, calls = collect(llm.chat(log, tools=tools.schemas(), stream=True))
        if not calls:
            return text
        log.append({"role": "assistant", "content": text or None, "tool_calls": calls})
        for call in calls:
            out = tools.call(call["function"]["name"], json.loads(call["function"]["arguments"] or "{}"))
            log.append({"role": "tool", "tool_call_id": call["id"], "content": json.dumps({"ok": not out.startswith("ERROR:"), "output": out})})
    return ""
