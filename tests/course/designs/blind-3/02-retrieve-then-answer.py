from harness import llm, tools


def run(task):
    first = llm.chat([{"role": "system", "content": "Search the repository for what the user needs."},
                      {"role": "user", "content": task.question}], tools=tools.schemas(), tool_choice="required")
    context = "\n".join(tools.call(call.name, call.args) for call in first.tool_calls)
    final = llm.chat([{"role": "system", "content": "Answer from the context. Give only the value."},
                      {"role": "user", "content": f"Context:\n{context}\n\nQuestion: {task.question}"}])
    return final.content or ""
