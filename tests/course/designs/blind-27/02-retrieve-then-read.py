from harness import llm, tools


def run(task):
    # stage 1: retrieval
    plan = llm.chat(
        [{"role": "user", "content": "Choose the best search of the repository for this question: " + task.question}],
        tools=tools.schemas(), tool_choice={"type": "function", "function": {"name": "grep"}})
    passages = "\n".join(tools.call(c.name, c.args) for c in plan.tool_calls)

    # stage 2: generation
    return llm.chat([
        {"role": "system", "content": "Ground your response in the retrieved passages. Output just the value."},
        {"role": "user", "content": f"Passages:\n{passages}\n\nQuestion: {task.question}"},
    ]).content or ""
