from harness import llm, memory

def run(task):
    if task.session == 2:
        return recall(task.question)
    # The latest value is the true one, so keep the newest notes.
    memory.save("recent", task.question[-890:])
    return "ok"


def recall(question):
    notes = "\n".join(f"{key}: {memory.get(key)}" for key in memory.keys())
    return llm.chat([{"role": "system", "content": "Answer from your saved memory. Where entries conflict, the later one is true. Output only the value."},
                     {"role": "user", "content": f"Memory:\n{notes}\n\nQuestion: {question}"}]).content or ""
