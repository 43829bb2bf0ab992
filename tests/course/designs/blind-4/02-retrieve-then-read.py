from harness import llm, tools


def run(task):
    plan = llm.chat([{"role": "system", "content": "Search the repository for what the question needs."},
                     {"role": "user", "content": task.question}], tools=tools.schemas(), tool_choice="required")
    context = "\n\n".join(tools.call(c.name, c.args) for c in plan.tool_calls)
    final = llm.chat([{"role": "system", "content": "Answer from the context. Give the value only."},
                      {"role": "user", "content": f"Context:\n{context}\n\nQuestion: {task.question}"}])
    return final.content or ""
