from harness import llm, memory


def say(prompt):
    return (llm.chat([{"role": "user", "content": prompt}]).content or "").strip()


def run(task):
    if task.session == 2:
        return say(f"<sheet>\n{memory.get('s')}\n</sheet>\n{task.question}\nWrite the value and nothing more.")
    lines = task.question.splitlines()
    size, sheet = len(lines) // 3 + 1, ""
    for at in range(0, len(lines), size):
        batch = "\n".join(lines[at:at + size])
        sheet = say(f"<sheet>\n{sheet}\n</sheet>\n<newer_notes>\n{batch}\n</newer_notes>\n"
                    "Bring the sheet up to date. One line for each lasting fact, `subject = value`. Keep existing facts, add new ones, "
                    "let corrections overwrite, and skip chatter. Values are in backticks in the notes. Output only the sheet, under 800 characters.")
    memory.save("s", sheet[:899])
    return "noted"
