from harness import llm, memory

SHAPE = "Output only lines of the form `topic: value`, under 800 characters in all."


def chat(role, text):
    return (llm.chat([{"role": "system", "content": role}, {"role": "user", "content": text}]).content or "").strip()


def run(task):
    if task.session == 1:
        notes = "\n".join(line for line in task.question.splitlines() if "`" in line)
        draft = chat("List the ten lasting facts in these notes, each with its latest value. " + SHAPE, notes)
        final = chat("You audit a fact list against notes, which run oldest to newest. Fix stale values and add missing facts. "
                     "Always return the complete list, even if nothing changes. " + SHAPE, f"NOTES\n{notes}\n\nDRAFT\n{draft}")
        memory.save("facts", (final if final.count("\n") >= 9 else draft)[:895])
        return "done"
    return chat("You know these facts:\n" + (memory.get("facts") or "") + "\n\nAnswer with the bare value.", task.question)
