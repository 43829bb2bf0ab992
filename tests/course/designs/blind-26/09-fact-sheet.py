from harness import MemoryFull, Task, llm, memory

CONDENSE = (
    "Turn these team notes into a fact sheet. There are ten lasting facts, each with its value in backticks. "
    "Where a fact was corrected, keep only its latest value. Drop the small talk. One fact per line, written as "
    "`subject = value`, with the subject specific enough to tell it from the others. No heading, and under 800 "
    "characters in all."
)


def ask(system: str, user: str) -> str:
    resp = llm.chat([{"role": "system", "content": system}, {"role": "user", "content": user}], temperature=0)
    return (resp.content or "").strip()


def run(task: Task) -> str:
    if task.session == 2:
        return ask(
            "Consult the fact sheet you wrote earlier. Give back the one value asked for, and no other text.",
            f"Fact sheet:\n{memory.get('f') or '(empty)'}\n\nQuestion: {task.question}",
        )

    sheet = ask(CONDENSE, task.question)
    for _ in range(2):
        try:
            memory.save("f", sheet)
            return "ok"
        except MemoryFull:
            sheet = ask("Shorten this to under 700 characters. Keep every fact, and every value unchanged.", sheet)
    memory.save("f", sheet[:899])
    return "ok"
