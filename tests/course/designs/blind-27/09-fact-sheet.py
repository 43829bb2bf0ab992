from harness import llm, memory

ROOM = 880


def ask(text):
    return (llm.chat([{"role": "user", "content": text}], temperature=0).content or "").strip()


def run(task):
    if task.session == 2:
        return ask(f"Here is my cheat sheet:\n{memory.get('sheet')}\n\n{task.question}\n"
                   "Copy the value from the sheet and write nothing else.")

    sheet = ask("Make a cheat sheet from these team notes. List each of the 10 lasting facts once, as "
                "'subject: value', one per line. Where a fact was corrected, keep only its latest value. Leave out "
                f"small talk, headings and remarks. Stay under 750 characters.\n\n{task.question}")
    for _ in range(2):
        if len(sheet) <= ROOM:
            break
        sheet = ask(f"Shorten this to under 750 characters, keeping every subject and its exact value:\n{sheet}")
    memory.save("sheet", sheet[:ROOM])
    return "ok"
