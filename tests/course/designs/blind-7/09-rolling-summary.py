from harness import llm, memory

def run(task):
    if task.session == 2:
        return llm.chat([{"role": "user", "content": f"<facts>\n{memory.get('s')}\n</facts>\n{task.question}\nGive only the value."}]).content or ""
    lines = [x for x in task.question.splitlines() if "`" in x]
    sheet, size = "", max(12, len(lines) // 4 + 1)
    for i in range(0, len(lines), size):
        sheet = llm.chat([{"role": "system", "content": "Update the fact sheet with the new notes. Keep every existing fact, add new lasting facts, and overwrite corrected values. Output only the sheet, one 'subject: value' per line, under 800 characters."},
                          {"role": "user", "content": f"Fact sheet:\n{sheet or '(empty)'}\n\nNew notes:\n" + "\n".join(lines[i:i + size])}]).content or sheet
    memory.save("s", sheet[:899])
    return "ok"
