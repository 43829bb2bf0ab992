from harness import llm, memory


def ask(text):
    return (llm.chat([{"role": "user", "content": text}]).content or "").strip()


def run(task):
    if task.session == 2:
        return ask(f"Fact sheet:\n{memory.get('sheet')}\n\n{task.question}\nAnswer with just the value.")
    lines = task.question.splitlines()
    size, sheet = len(lines) // 3 + 1, "(empty)"
    for i in range(0, len(lines), size):
        batch = "\n".join(lines[i:i + size])
        sheet = ask(f"Fact sheet so far:\n{sheet}\n\nNewer notes:\n{batch}\n\n"
                    "Rewrite the whole sheet: list every lasting fact as one line, subject = value. A correction replaces the old value. "
                    "Drop chatter. Copy values exactly. Stay under 800 characters and output only the sheet.")
    if len(sheet) > 890:
        sheet = ask(f"Shorten the subjects so that this fits in 800 characters. Keep every value. Output only the list.\n\n{sheet}")
    memory.save("sheet", sheet[:890])
    return "ok"
