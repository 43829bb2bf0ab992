from harness import llm, tools


def ask(prompt):
    return (llm.chat([{"role": "user", "content": prompt}]).content or "").strip()


def run(task):
    tried = []
    for _ in range(5):
        pattern = ask(f"{task.question}\n\nWrite one simple grep regex that finds the line that sets this; the name alone is usually best. "
                      f"Output the regex only, with no quotes. Already tried without luck: {tried}").strip("`\n ")
        tried.append(pattern)
        raw = tools.call("grep", {"pattern": pattern})
        lines = [line for line in raw.splitlines() if not line.startswith(("doc/", "testing/", "ERROR:"))]
        if not lines:
            continue
        value = ask("Matching lines:\n" + "\n".join(lines) + f"\n\n{task.question}\nOutput the bare value, or NOT_FOUND if these lines do not give it.")
        if "NOT_FOUND" not in value:
            return value
    return ""
