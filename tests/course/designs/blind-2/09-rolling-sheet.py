from harness import Task, llm, memory


def say(prompt):
    return (llm.chat([{"role": "user", "content": prompt}]).content or "").strip()


def run(task: Task) -> str:
    if task.session == 2:
        return say(f"Fact sheet:\n{memory.get('s')}\n\n{task.question}\nWrite the value and nothing else.")
    lines, sheet = task.question.splitlines(), "(empty)"
    size = len(lines) // 3 + 1
    for at in range(0, len(lines), size):
        sheet = say(f"Current fact sheet:\n{sheet}\n\nNewer remarks:\n" + "\n".join(lines[at:at + size]) +
                    "\n\nRewrite the sheet, one `name = value` per line. Keep existing facts, add new ones, overwrite corrected ones, "
                    "leave out chatter. Stay under 800 characters. Output only the sheet.")
    memory.save("s", sheet[:899])
    return "ok"
