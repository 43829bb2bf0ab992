from harness import llm, memory

def run(task):
    if task.session == 2:
        return recall(task.question)
    text = task.question
    for limit in (750, 600, 450):
        text = llm.chat([{"role": "user", "content": f"Summarise these notes in under {limit} characters. One line per lasting fact, as `name = value`, with only the most recent value. No chatter and no preamble.\n\n{text}"}]).content or ""
        if len(text) <= 890:
            break
    memory.save("notes", text[:890])
    return "ok"


def recall(question):
    notes = "\n".join(f"{key}: {memory.get(key)}" for key in memory.keys())
    return llm.chat([{"role": "system", "content": "Answer from your saved memory. Where entries conflict, the later one is true. Output only the value."},
                     {"role": "user", "content": f"Memory:\n{notes}\n\nQuestion: {question}"}]).content or ""
