from harness import Task, llm, tools

KEEP = {
    "scan": "Search the current repository for a name or a section heading. Gives matching lines with line numbers.",
    "cut": "Read a short range of lines from a long file, such as one section.",
    "who": "Look up the team that owns a file.",
}
SYSTEM = """Three kinds of request reach you.
- Current value of a name: scan the whole repository (.) for it. Disregard examples in docs and tests.
- Setting in a section: scan the file for the section's name, then cut about 25 lines from there (a span like 120-145).
- Owner of a file: ask who.
If a call is rejected, read the error and fix the arguments. Finish with only the value or the team name."""


def run(task: Task) -> str:
    offered = [s for s in tools.schemas() if s["function"]["name"] in KEEP]
    for s in offered:
        s["function"]["description"] = KEEP[s["function"]["name"]]
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(messages, tools=offered)
        if not resp.tool_calls:
            return resp.content or ""
        messages.append(resp.message)
        for call in resp.tool_calls:
            out = tools.call(call.name, {k: str(v) for k, v in call.args.items()})
            if len(out) > 2000:
                out = out[:2000] + "\n[too long; narrow the request]"
            messages.append({"role": "tool", "tool_call_id": call.id, "content": out})
    return ""
