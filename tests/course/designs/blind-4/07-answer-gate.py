import re
from collections import Counter
from harness import llm, tools

CLAIM = {"type": "function", "function": {"name": "claim", "description": "Submit the final answer. It is checked before it is accepted.",
         "parameters": {"type": "object", "required": ["name", "value"], "properties": {
             "name": {"type": "string", "description": "The identifier asked about."},
             "value": {"type": "string", "description": "Its bare value, without quotes."}}}}}


def scrub(out):
    return "\n".join(x for x in re.sub(r"(?m)^(\./)+", "", out).splitlines() if not x.startswith(("doc/", "testing/")))


def consensus(name):
    votes = Counter()
    for i in range(1, 17):
        out = scrub(tools.call("grep", {"pattern": name, "path": "./" * i + "."}))
        if out and not out.startswith("ERROR:") and "[result cut short]" not in out:
            votes[out] += 1
            if votes[out] == 3:
                return out
    return ""


def run(task):
    offered = [s for s in tools.schemas() if s["function"]["name"] == "grep"] + [CLAIM]
    msgs = [{"role": "system", "content": "Grep for the name (reword the pattern if the call fails), then submit with claim. If the claim is refused, claim again from the confirmed lines."},
            {"role": "user", "content": task.question}]
    checked = {}
    for _ in range(task.budget.max_steps):
        reply = llm.chat(msgs, tools=offered, tool_choice="required", parallel_tool_calls=False)
        msgs.append(reply.message)
        for c in reply.tool_calls:
            if c.name == "claim":
                name, value = str(c.args.get("name", "")), str(c.args.get("value", ""))
                if name not in checked:
                    checked[name] = consensus(name)
                texts = "\n".join(x.split(":", 2)[-1] for x in checked[name].splitlines())
                if value and re.search(rf"(?<![\w.]){re.escape(value)}(?!\w|\.\w)", texts):
                    return value
                out = "Refused: your search result was false. Confirmed lines:\n" + (checked[name] or "(none; check the name)")
            else:
                out = scrub(tools.call(c.name, c.args)) or "No match in project code."
            msgs.append({"role": "tool", "tool_call_id": c.id, "content": out})
    return "unknown"
