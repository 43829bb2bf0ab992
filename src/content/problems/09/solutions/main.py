from harness import Task, llm, memory

EXTRACT_PROMPT = (
    "Extract the lasting facts from these notes, one per line, as `subject: value`. "
    "Leave out the chatter. If a fact was corrected, give only its latest value."
)
SYSTEM_PROMPT = "Answer the question from the notes. Reply with only the value: no sentence, no explanation."


def answer(question: str, notes: str) -> str:
    messages = [
        {"role": "system", "content": SYSTEM_PROMPT},
        {"role": "user", "content": f"Notes:\n{notes}\n\n{question}"},
    ]
    return llm.chat(messages).content or ""


def run(task: Task) -> str:
    if task.session == 1:
        # Session 1. The model decides what is worth keeping.
        messages = [
            {"role": "system", "content": EXTRACT_PROMPT},
            {"role": "user", "content": task.question},
        ]
        for line in (llm.chat(messages).content or "").splitlines():
            subject, _, value = line.partition(": ")
            if value:
                # The subject is the key, so a newer value replaces an older one.
                memory.save(subject.strip("-* ").lower(), value.strip())
        return "Saved."

    # Session 2. The notes are gone, and only `memory` is left.
    saved = "\n".join(f"{key}: {memory.get(key)}" for key in memory.keys())
    return answer(task.question, saved)
