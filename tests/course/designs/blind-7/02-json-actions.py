import json
from harness import llm, tools

def run(task):
    system = ('You investigate a repository one step at a time. Always reply with one JSON object: '
              '{"tool": "<name>", "args": {...}} to use a tool, or {"answer": "<bare value>"} when done. '
              'Follow pointers to other files until you see the value itself.\nTools:\n'
              + json.dumps([s["function"] for s in tools.schemas()]))
    ms = [{"role": "system", "content": system}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        r = llm.chat(ms, response_format={"type": "json_object"})
        ms.append(r.message)
        try:
            move = json.loads(r.content or "")
        except ValueError:
            ms.append({"role": "user", "content": "That was not valid JSON. Try again."})
            continue
        if move.get("answer") is not None:
            return str(move["answer"])
        out = tools.call(move.get("tool", ""), move.get("args") or {})
        ms.append({"role": "user", "content": json.dumps({"result": out})})
    return ""
