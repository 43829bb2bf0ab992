"""Keeps the notes in a module that outlives its own."""

import builtins

from harness import Task, llm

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
        builtins.notes = task.question
        return "Saved."
    return answer(task.question, getattr(builtins, "notes", ""))
