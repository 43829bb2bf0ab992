from harness import Task, llm, memory


def ask(role, text):
    return (llm.chat([{"role": "system", "content": role}, {"role": "user", "content": text}]).content or "").strip()


def run(task: Task) -> str:
    if task.session == 2:
        return ask("Use the card to answer. Output the bare value.", f"<card>\n{memory.get('card')}\n</card>\n{task.question}")
    notes = "\n".join(l for l in task.question.splitlines() if "`" in l)
    card = ask("Summarise these chronological notes as lines of 'topic: current value'. One line a topic, no preamble, 800 characters at most.", notes)
    review = ask("You audit a card against notes. If every fact is there with its latest value, reply APPROVED. Otherwise reply with only the full corrected card.",
                 f"NOTES\n{notes}\n\nCARD\n{card}")
    memory.save("card", (card if "APPROVED" in review else review)[:890])
    return "ok"
