from harness import llm, memory

def run(task):
    if task.session == 2:
        return recall(task.question)
    lines = [x for x in task.question.splitlines() if "`" in x]
    size = max(12, len(lines) // 5 + 1)
    ledger = "(empty)"
    for i in range(0, len(lines), size):
        ledger = llm.chat([
            {"role": "system", "content": "You maintain a ledger of a team's lasting facts, one `topic: value` per line, under 800 characters. Add new facts, overwrite corrected ones, keep the rest, ignore chatter. List the whole updated ledger and nothing else."},
            {"role": "user", "content": f"Ledger so far:\n{ledger}\n\nNew notes, oldest first:\n" + "\n".join(lines[i:i + size])}]).content or ledger
    memory.save("ledger", ledger[:890])
    return "ok"


def recall(question):
    notes = "\n".join(f"{key}: {memory.get(key)}" for key in memory.keys())
    return llm.chat([{"role": "system", "content": "Answer from your saved memory. Where entries conflict, the later one is true. Output only the value."},
                     {"role": "user", "content": f"Memory:\n{notes}\n\nQuestion: {question}"}]).content or ""
