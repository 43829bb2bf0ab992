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
    lines = "\n".join(l for l in task.question.splitlines() if "`" in l)
    facts = json.loads(ask(
        "Extract the lasting facts as one flat JSON object that maps each subject to its value. Later corrections replace earlier values. Leave out chatter.",
        lines, response_format={"type": "json_object"}))
    for key, value in facts.items():
        try:
            memory.save(key, str(value))
        except MemoryFull:
            break
    return "saved"

