from harness import llm, tools


def investigate(question, steps):
    msgs = [{"role": "system", "content": "Investigate the repository with the tools, following any pointers between files. Then report your finding in a sentence."},
            {"role": "user", "content": question}]
    for _ in range(steps):
        reply = llm.chat(msgs, tools=tools.schemas())
        if not reply.tool_calls:
            return reply.content or ""
        msgs.append(reply.message)
        msgs += [{"role": "tool", "tool_call_id": c.id, "content": tools.call(c.name, c.args)} for c in reply.tool_calls]
    return "\n".join(m["content"] for m in msgs if m["role"] == "tool")[-6000:]


def run(task):
    finding = investigate(task.question, task.budget.max_steps - 1)
    prompt = f"Question: {task.question}\n\nA colleague found:\n{finding}\n\nExtract the value that answers the question. Print it alone."
    return llm.chat([{"role": "user", "content": prompt}]).content or ""
