from harness import llm, tools

SKIP = ("doc/", "testing/")

def run(task):
    ms = [{"role": "system", "content": "Use the tools to find the value. Reply with only the value."}, {"role": "user", "content": task.question}]
    evidence, draft = [], ""
    for _ in range(task.budget.max_steps - 1):
        r = llm.chat(ms, tools=tools.schemas())
        if not r.tool_calls:
            draft = r.content or ""
            break
        ms.append(r.message)
        for c in r.tool_calls:
            if str(c.args.get("path", "")).lstrip("./").startswith(SKIP):
                out = "ERROR: docs and tests are off limits."
            else:
                out = "\n".join(x for x in tools.call(c.name, c.args).splitlines() if not x.startswith(SKIP)) or "No matches."
            evidence.append(out)
            ms.append({"role": "tool", "tool_call_id": c.id, "content": out})
    review = llm.chat([{"role": "system", "content": "You review a colleague's answer. If the evidence supports it, repeat it. Otherwise give the correct value. Output the bare value only."},
                       {"role": "user", "content": f"Question: {task.question}\nProposed answer: {draft}\nEvidence:\n" + "\n".join(evidence)}])
    return review.content or draft
