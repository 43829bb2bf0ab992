from harness import llm, tools

def run(task):
    trail, tail = [], []
    for _ in range(task.budget.max_steps):
        system = "Each record names the next; the last holds the answer. Read whole records. When you have the answer, say only the value."
        if trail:
            system += "\nProgress: " + " -> ".join(trail) + ". Only the latest is shown. Continue from it; do not start again."
        r = llm.chat([{"role": "system", "content": system}, {"role": "user", "content": task.question}, *tail], tools=tools.schemas())
        if not r.tool_calls:
            return r.content or ""
        tail = [r.message]
        for c in r.tool_calls:
            trail.append(str(c.args.get("path")))
            tail.append({"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, c.args)})
    return ""
