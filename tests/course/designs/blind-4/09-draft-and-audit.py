import re
from harness import llm, memory


def chat(system, user):
    return llm.chat([{"role": "system", "content": system}, {"role": "user", "content": user}]).content or ""


def run(task):
    if task.session == 2:
        return chat("Use the saved facts to answer. Output the value and nothing else.", f"<facts>\n{memory.get('f')}\n</facts>\n{task.question}")
    notes = "\n".join(x for x in task.question.splitlines() if "`" in x)
    draft = chat("Summarise these notes, which are oldest first, as ten short lines of the form subject: current value.", notes)
    final = chat("Audit the draft against the notes. Each lasting fact must appear once, with its latest value. "
                 "Return the corrected list, under 800 characters, inside <facts></facts>.", f"<notes>\n{notes}\n</notes>\n<draft>\n{draft}\n</draft>")
    found = re.search(r"<facts>(.*?)</facts>", final, re.S)
    memory.save("f", (found[1] if found else draft).strip()[:899])
    return "ok"
