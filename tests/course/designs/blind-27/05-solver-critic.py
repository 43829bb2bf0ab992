from harness import llm, tools

SOLVER = ("Determine what the named constant is really set to. Begin with a repository-wide grep. "
          "Write only the value when you are done.")
CRITIC = ("You check a colleague's work. Does the evidence show the proposed value being assigned to the name in the "
          "question, and is the proposal a bare value? Reply ACCEPT, or REJECT followed by a short reason.")
NOISE = ("doc/", "testing/")


def observe(call):
    if (str(call.args.get("path") or "").lstrip("./") + "/").startswith(NOISE):
        return "That folder holds examples only. Look elsewhere."
    lines = tools.call(call.name, call.args).splitlines()
    return "\n".join(x for x in lines if not x.startswith(NOISE))[:5000] or "Only examples matched."


def run(task):
    dialogue = [{"role": "system", "content": SOLVER}, {"role": "user", "content": task.question}]
    evidence, proposal, reviews = [], "", 0
    for _ in range(task.budget.max_steps - 2):
        r = llm.chat(dialogue, tools=tools.schemas())
        dialogue.append(r.message)
        for call in r.tool_calls:
            evidence.append(observe(call))
            dialogue.append({"role": "tool", "tool_call_id": call.id, "content": evidence[-1]})
        if r.tool_calls:
            continue
        proposal = r.content or ""
        if reviews == 2:
            break
        reviews += 1
        case = f"Question: {task.question}\nEvidence:\n" + "\n".join(evidence) + f"\nProposal: {proposal}"
        verdict = llm.chat([{"role": "system", "content": CRITIC}, {"role": "user", "content": case}],
                           max_tokens=100).content or ""
        if "REJECT" not in verdict:
            break
        dialogue.append({"role": "user", "content": f"A reviewer says: {verdict}\nCheck, then give the bare value."})
    return proposal
