"""Saves as much of the end of the notes as fits."""

from harness import Task, llm, memory

SYSTEM_PROMPT = (
    "Answer the question from the notes. "
    "Reply with only the value: no sentence, no explanation."
)


def answer(question: str, notes: str) -> str:
    messages = [
        {"role": "system", "content": SYSTEM_PROMPT},
        {"role": "user", "content": f"Notes:\n{notes}\n\n{question}"},
    ]
    return llm.chat(messages).content or ""


def run(task: Task) -> str:
    if task.session == 1:
        memory.save("notes", task.question[-890:])
        return "Saved."

    # Session 2. The notes are gone, and only `memory` is left.
    saved = "\n".join(memory.get(key) or "" for key in memory.keys())
    return answer(task.question, saved)
