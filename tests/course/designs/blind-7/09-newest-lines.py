from harness import llm, memory

def run(task):
    if task.session == 1:
        memory.save("n", task.question[-890:].split("\n", 1)[-1])
        return "ok"
    return llm.chat([{"role": "user", "content": f"Notes:\n{memory.get('n')}\n\n{task.question}\nThe latest value wins. Reply with only the value."}]).content or ""
