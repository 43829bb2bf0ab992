from collections import Counter
from harness import llm, tools

PROMPT = ("The search backend sometimes invents lines, so every search is run nine times. An invented line shows up only once. "
          "Trust the line that was seen most often. Reply with only the value.")
used = 0

def offered():
    return [spec("grep", "Search the repository, and count how many runs saw each line.", pattern=("string", "Regular expression"))]

def execute(name, args):
    global used
    if used + 9 > 100:
        return "ERROR: out of searches."
    used += 9
    tally = Counter()
    for n in range(9):
        out = tools.call("grep", {"pattern": args.get("pattern", ""), "path": "./" * n + "."})
        if not out.startswith("ERROR:") and "[result cut short]" not in out:
            tally.update(x for x in dict.fromkeys(out.splitlines()) if not x.startswith(("doc/", "testing/")))
    return "\n".join(f"{line}    (seen in {n} of 9 runs)" for line, n in tally.most_common(20)) or "No matches."


def spec(name, description, **params):
    return {"type": "function", "function": {"name": name, "description": description, "parameters": {
        "type": "object", "required": list(params),
        "properties": {k: {"type": t, "description": d} for k, (t, d) in params.items()}}}}


def run(task):
    log = [{"role": "system", "content": PROMPT}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        reply = llm.chat(log, tools=offered())
        if not reply.tool_calls:
            return reply.content or ""
        log.append(reply.message)
        for call in reply.tool_calls:
            log.append({"role": "tool", "tool_call_id": call.id, "content": execute(call.name, call.args)})
    return ""
