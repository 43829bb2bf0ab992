from harness import llm, tools

# these have the clearest descriptions, and between them they cover search, read and ownership
SHORTLIST = ("find", "search", "fetch", "info")


def run(task):
    kit = [s for s in tools.schemas() if s["function"]["name"] in SHORTLIST]
    seq = [{"role": "system", "content": "Use search for names, fetch to read a file's settings, and info for owners. "
            "Give back the value without any wording."},
           {"role": "user", "content": task.question}]
    while True:
        r = llm.chat(seq, tools=kit)
        if not r.tool_calls:
            return r.content or ""
        seq.append(r.message)
        for c in r.tool_calls:
            seq.append({"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, c.args)})
