from harness import llm, memory


def run(task):
    if task.session == 1:
        # The latest value wins, so the end of the notes matters most.
        memory.save("n", task.question[-899:])
        return "Saved."
    prompt = f"Recent notes:\n{memory.get('n')}\n\n{task.question}\nLater lines override earlier ones. Reply with only the value."
    return llm.chat([{"role": "user", "content": prompt}]).content or ""
