from harness import llm, tools

BRIEF = ("Follow the trail of meeting records. Read each record whole: one line names the next. "
         "Older records are dropped from view, so carry on from the newest one and never restart. At the end reply with only the value.")


def run(task):
    visited, latest = [], []
    for _ in range(task.budget.max_steps):
        note = "\n\nRead so far, in order: " + " -> ".join(visited) if visited else ""
        reply = llm.chat([{"role": "system", "content": BRIEF}, {"role": "user", "content": task.question + note}] + latest,
                         tools=tools.schemas(), parallel_tool_calls=False)
        if not reply.tool_calls:
            return reply.content or ""
        latest = [reply.message]
        for c in reply.tool_calls:
            visited.append(str(c.args.get("path")))
            latest.append({"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, c.args)})
    return "unknown"
