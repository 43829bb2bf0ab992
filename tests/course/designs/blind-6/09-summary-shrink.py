import json
import re

from harness import MemoryFull, Task, llm, memory


def ask(system, text, **options):
    return llm.chat([{"role": "system", "content": system}, {"role": "user", "content": text}], **options).content or ""


def recall(question):
    facts = "\n".join(f"{key}: {memory.get(key)}" for key in memory.keys())
    return ask("Answer from the saved facts. Reply with the bare value only.", f"Saved facts:\n{facts}\n\n{question}")


def run(task):
    if task.session == 2:
        return recall(task.question)
    text = ask("Summarise these notes for a colleague: the ten lasting facts only, one short line each, with just the most recent value copied exactly. No chatter, no history.", task.question)
    for _ in range(3):
        try:
            memory.save("notes", text)
            return "saved"
        except MemoryFull:
            text = ask("Shorten this list to under 750 characters. Keep every subject and exact value.", text)
    memory.save("notes", text[:890])
    return "saved"

