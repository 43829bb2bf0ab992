from harness import llm, tools

PROMPT = "You read configuration for people. Locate the section header with grep, then read about 25 lines from it. Your last reply is only the value."

def offered():
    found = tools.schemas()
    for s in found:
        f = s["function"]
        if f["name"] == "read_file":
            f["description"] = "Read a range of lines of a file."
            f["parameters"]["properties"].update(start={"type": "integer", "description": "First line"}, end={"type": "integer", "description": "Last line, included"})
            f["parameters"]["required"] = ["path", "start", "end"]
    return found

def execute(name, args):
    out = tools.call(name, args)
    if len(out) > 2000:
        return f"ERROR: that result has {len(out.splitlines())} lines, which is too large. Grep for the section name and read a small range with start and end."
    return out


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
