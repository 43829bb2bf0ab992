"""Saves each subject once, and so misses its corrections."""

import re

from harness import Task, llm, memory

FACT = re.compile(r"[Tt]he ([a-z ]+?) (?:is|changed)[a-z ]* `([^`]+)`")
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
        for subject, value in FACT.findall(task.question):
            if memory.get(subject) is None:
                memory.save(subject, value)
        return "Saved."

    saved = "\n".join(f"The {key} is `{memory.get(key)}`." for key in memory.keys())
    return answer(task.question, saved)
