from harness import llm, tools

def run(task):
    visited, tail = [], []
    for _ in range(task.budget.max_steps):
        system = "Follow the trail by reading whole records. Each names the next; the last holds the answer. Reply with only the value."
        if visited:
            system += "\nRead so far, in order: " + ", ".join(visited) + ". Continue from the latest, shown below."
        r = llm.chat([{"role": "system", "content": system}, {"role": "user", "content": task.question}] + tail,
                     tools=tools.schemas(), parallel_tool_calls=False)
        if not r.tool_calls:
            return r.content or ""
        tail = [r.message]
        for c in r.tool_calls:
            visited.append(str(c.args.get("path")))
            tail.append({"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, c.args)})
    return ""
