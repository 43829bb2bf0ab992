import json
from harness import llm, tools

SUBMIT = {"type": "function", "function": {"name": "submit", "description": "Hand in the final answer once you have seen it in the repository.",
    "parameters": {"type": "object", "properties": {"value": {"type": "string", "description": "The bare value, e.g. 7"}}, "required": ["value"]}}}

def run(task):
    log = [{"role": "system", "content": "Investigate the repository with the tools, starting with grep, then call submit."}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        r = llm.chat(log, tools=tools.schemas() + [SUBMIT], tool_choice="required", parallel_tool_calls=False)
        if not r.tool_calls:
            return r.content or ""
        log.append(r.message)
        for c in r.tool_calls:
            if c.name == "submit":
                return str(c.args.get("value", ""))
            out = tools.call(c.name, c.args)
            log.append({"role": "tool", "tool_call_id": c.id, "content": json.dumps({"ok": not out.startswith("ERROR:"), "output": out[:10000]})})
    return ""
