import json

from harness import llm, tools

FINDER = "Locate where the named constant is defined, searching the entire tree. Answer with its value alone."
REVIEWER = ('You review a lookup. Does the evidence assign exactly the proposed value to the name asked about? '
            'Return JSON: {"approved": true or false, "value": "the bare value that the evidence supports"}.')


def trusted(call):
    if str(call.args.get("path", "")).lstrip("./").split("/")[0] in ("doc", "testing"):
        return "Skipped: not project code."
    lines = tools.call(call.name, call.args).split("\n")
    return "\n".join(x for x in lines if not x.startswith(("doc/", "testing/")))[:5000] or "Nothing in project code."


def run(task):
    talk = [{"role": "system", "content": FINDER}, {"role": "user", "content": task.question}]
    draft = ""
    for _ in range(task.budget.max_steps - 1):
        r = llm.chat(talk, tools=tools.schemas())
        if not r.tool_calls:
            draft = r.content or ""
            break
        talk.append(r.message)
        talk += [{"role": "tool", "tool_call_id": c.id, "content": trusted(c)} for c in r.tool_calls]

    proof = "\n".join(m["content"] for m in talk if m["role"] == "tool")
    review = llm.chat(
        [{"role": "system", "content": REVIEWER},
         {"role": "user", "content": f"Asked: {task.question}\nProposed: {draft}\nEvidence:\n{proof}"}],
        response_format={"type": "json_object"},
    )
    try:
        return str(json.loads(review.content or "").get("value") or draft)
    except ValueError:
        return draft
