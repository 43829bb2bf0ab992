from harness import llm, tools

PROMPT = "Use the tools to answer. Keep reads small. If a tool rejects an argument, follow its error message. Final reply: the bare value."
BETTER = {
    "scan": "Search current files for the regex `expr` under the path `within` (. for all). Use it to find the value of a name, or the line where a section starts.",
    "cut": "Read some lines of the file `f`. `span` is a line range such as 120-145. Use it to read a setting in a section.",
    "who": "Tell which team owns the file at path `p`.",
}

def offered():
    chosen = [s for s in tools.schemas() if s["function"]["name"] in BETTER]
    for s in chosen:
        s["function"]["description"] = BETTER[s["function"]["name"]]
    return chosen

def execute(name, args):
    out = tools.call(name, {k: str(v) for k, v in args.items()})
    return out if len(out) < 2500 else out[:2500] + "\n[truncated: narrow the request]"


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
