from harness import llm, memory

def ask(system, text):
    return llm.chat([{"role": "system", "content": system}, {"role": "user", "content": text}]).content or ""

def run(task):
    if task.session == 1:
        digest = ask("List the lasting facts in these notes, one per line as 'subject: value'. Apply corrections so only the latest value remains. Leave out chatter. Stay under 800 characters.", task.question)
        if len(digest) > 890:
            digest = ask("Shorten this list to under 800 characters, keeping every subject and exact value.", digest)
        memory.save("facts", digest[:890])
        return "ok"
    return ask("Answer from these facts with only the value.\n\n" + (memory.get("facts") or ""), task.question)
