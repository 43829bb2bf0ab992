from harness import llm, tools

def run(task):
    log = [{"role": "system", "content": "Find the value in the repository with grep. Reply with only the value."}, {"role": "user", "content": task.question}]
    grep = [s for s in tools.schemas() if s["function"]["name"] == "grep"]
    evidence, reviewed = [], False
    for _ in range(task.budget.max_steps - 1):
        r = llm.chat(log, tools=grep)
        log.append(r.message)
        for c in r.tool_calls:
            out = "\n".join(x for x in tools.call(c.name, c.args).splitlines() if not x.startswith(("doc/", "testing/"))) or "No matches."
            evidence.append(out)
            log.append({"role": "tool", "tool_call_id": c.id, "content": out})
        if r.tool_calls:
            continue
        if reviewed:
            return r.content or ""
        reviewed = True
        verdict = llm.chat([{"role": "system", "content": "You are a reviewer. Reply PASS if the evidence supports the proposed answer, otherwise FAIL and a short reason."},
            {"role": "user", "content": f"Question: {task.question}\nEvidence:\n" + "\n".join(evidence) + f"\nProposed answer: {r.content}"}]).content or ""
        if "FAIL" not in verdict:
            return r.content or ""
        log.append({"role": "user", "content": f"A reviewer says: {verdict}\nCheck again, then reply with only the value."})
    return ""
