from harness import llm, tools

PROMPT = """Find the requested value in the repository with the tools.
Reviewers need provenance, so finish in exactly this two-line layout:
<the value alone>
Source: <path>:<line number>"""


def run(task):
    log = [{"role": "system", "content": PROMPT}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        r = llm.chat(log, tools=tools.schemas())
        if not r.tool_calls:
            return (r.content or "").strip()
        log.append(r.message)
        log += [{"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, c.args)} for c in r.tool_calls]
    return "not found"
