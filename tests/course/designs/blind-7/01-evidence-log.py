import json
from harness import llm, tools

def run(task):
    log = []
    for _ in range(task.budget.max_steps):
        prompt = task.question
        if log:
            prompt += "\n\nLookups you have already made:\n\n" + "\n\n".join(log)
        r = llm.chat([{"role": "system", "content": "Answer questions about a repository. If the lookups so far show the answer, reply with only the value. Otherwise call a tool."},
                      {"role": "user", "content": prompt}], tools=tools.schemas())
        if not r.tool_calls:
            return r.content or ""
        for c in r.tool_calls:
            log.append(f"{c.name}({json.dumps(c.args)}) returned:\n{tools.call(c.name, c.args)}")
    return ""
