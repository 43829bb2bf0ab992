import json
import re

from harness import Task, llm, tools

SYSTEM = (
    "You look up values in a code repository with the tools provided. Never guess. "
    "Once you know the value, reply with the bare value and nothing else."
)


def run(task):
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.question}]
    evidence, draft = [], ""
    for _ in range(task.budget.max_steps - 1):
        resp = llm.chat(messages, tools=tools.schemas())
        if not resp.tool_calls:
            draft = resp.content or ""
            break
        messages.append(resp.message)
        for c in resp.tool_calls:
            if re.match(r"[./]*(doc|testing)(/|$)", str(c.args.get("path", ""))):
                out = "ERROR: examples only; look elsewhere."
            else:
                out = "\n".join(l for l in tools.call(c.name, c.args).splitlines() if not l.startswith(("doc/", "testing/")))[:6000] or "No matches."
                evidence.append(out)
            messages.append({"role": "tool", "tool_call_id": c.id, "content": out})
    review = llm.chat([
        {"role": "system", "content": "You review answers. If the evidence supports the draft, reply APPROVED. Otherwise reply with only the correct value."},
        {"role": "user", "content": f"Question: {task.question}\nEvidence:\n" + "\n".join(evidence) + f"\nDraft: {draft}"},
    ]).content or "APPROVED"
    return draft if "APPROVED" in review.upper() else review

