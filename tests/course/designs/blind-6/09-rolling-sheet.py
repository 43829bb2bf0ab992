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
    lines = [l for l in task.question.splitlines() if "`" in l]
    size = len(lines) // 3 + 1
    sheet = "(empty)"
    for i in range(0, len(lines), size):
        sheet = ask(
            "Update the fact sheet with the new notes. List every lasting fact, one per line, as subject: `value`. "
            "A correction replaces the old value. Drop chatter. Output only the sheet, under 800 characters.",
            f"Fact sheet:\n{sheet}\n\nNew notes:\n" + "\n".join(lines[i:i + size]))
    memory.save("sheet", sheet[:890])
    return "saved"

