from harness import llm, tools

def run(task):
    ms = [{"role": "system", "content": "Follow the trail with read_file, one whole file at a time. You get the relevant excerpt. Reply with only the final value."},
          {"role": "user", "content": task.question}]
    steps = 0
    while steps < task.budget.max_steps:
        r = llm.chat(ms, tools=tools.schemas(), parallel_tool_calls=False)
        steps += 1
        if not r.tool_calls:
            return r.content or ""
        ms.append(r.message)
        for c in r.tool_calls:
            out = tools.call(c.name, c.args)
            if len(out) > 500 and steps < task.budget.max_steps:
                steps += 1
                out = llm.chat([{"role": "system", "content": "Quote the one line of this record that names the next record to read or that answers the question. Output nothing else."},
                                {"role": "user", "content": f"Question: {task.question}\n\nRecord:\n{out}"}], max_tokens=120).content or "(nothing relevant)"
            ms.append({"role": "tool", "tool_call_id": c.id, "content": out})
    return ""
