from harness import Task, llm, tools

KEEP = 5


def abridge(text: str) -> str:
    """Minutes put the agenda on top and the follow-ups at the bottom."""
    rows = text.splitlines()
    if len(rows) <= 2 * KEEP:
        return text
    return "\n".join(rows[:KEEP] + ["[discussion omitted]"] + rows[-KEEP:])


def run(task: Task) -> str:
    schemas = tools.schemas()
    for s in schemas:
        s["function"]["description"] = "Read a meeting record."
        s["function"]["parameters"] = {
            "type": "object", "properties": {"path": {"type": "string"}}, "required": ["path"]}
    history = [
        {"role": "system", "content": "Each set of minutes refers to a later one. Walk forward through "
         "them to the final decision and report its value, with no commentary."},
        {"role": "user", "content": task.question},
    ]
    for _ in range(task.budget.max_steps):
        resp = llm.chat(history, tools=schemas)
        if not resp.tool_calls:
            return resp.content or ""
        history.append(resp.message)
        for call in resp.tool_calls:
            record = tools.call("read_file", {"path": call.args.get("path", "")})
            history.append({"role": "tool", "tool_call_id": call.id, "content": abridge(record)})
    return ""
