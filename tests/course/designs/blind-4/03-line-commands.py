import re
from harness import llm, tools

HELP = """You operate a file viewer. Reply with exactly one command, on one line:
FIND <text>          lists lines of the repository that contain the text, with file and line number
SHOW <file> <line>   shows 30 lines of the file, starting at that line
DONE <value>         ends with the bare value as your answer
All sections share the same keys, so FIND the section's name rather than the key."""


def run(task):
    msgs = [{"role": "system", "content": HELP}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        text = llm.chat(msgs).content or ""
        out = "Not understood. Use FIND, SHOW or DONE."
        if m := re.search(r"^`*FIND +(.+)", text, re.M):
            hits = tools.call("grep", {"pattern": re.sub(r"([.^$*+?()\[\]{}|\\])", r"\\\1", m[1].strip("`\"' "))}).splitlines()
            out = "\n".join(hits[:12] + ["... and more"] * (len(hits) > 12))
        elif m := re.search(r"^`*SHOW +(\S+) +(\d+)", text, re.M):
            out = tools.call("read_file", {"path": m[1], "start": int(m[2]), "end": int(m[2]) + 29})
        elif m := re.search(r"^`*DONE +(.+)", text, re.M):
            return m[1].strip("` ")
        msgs += [{"role": "assistant", "content": text}, {"role": "user", "content": out}]
    return "unknown"
