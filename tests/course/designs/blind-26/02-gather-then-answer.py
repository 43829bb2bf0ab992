from harness import Task, llm, tools


def gather(question: str) -> str:
    resp = llm.chat(
        [
            {"role": "system", "content": "Issue the repository searches that would locate what the user asks about."},
            {"role": "user", "content": question},
        ],
        tools=tools.schemas(),
        tool_choice="required",
    )
    return "\n\n".join(tools.call(c.name, c.args) for c in resp.tool_calls)


def conclude(question: str, evidence: str) -> str:
    prompt = (
        f"Retrieved from the repository:\n{evidence}\n\n"
        f"Going by the retrieved text: {question}\nRespond with the value and no other text."
    )
    return llm.chat([{"role": "user", "content": prompt}], temperature=0).content or ""


def run(task: Task) -> str:
    return conclude(task.question, gather(task.question))
