import re
from harness import llm, tools

HELP = """You are reading a huge settings file through a small window. Reply with one command, on one line:
FIND <regex>         matching lines in the repo, with line numbers
SHOW <path> <line>   40 lines, from that line on
ANSWER <value>       finish, with the bare value
Every section has the same keys, so FIND the section's name first."""


def run(task):
    chat = [{"role": "system", "content": HELP}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        said = llm.chat(chat).content or "(empty)"
        m = re.search(r"^`*(FIND|SHOW|ANSWER):? +(.+?)`*$", said, re.M)
        verb, rest = m.groups() if m else ("", "")
        if verb == "ANSWER":
            return rest.strip("` ")
        if verb == "FIND":
            out = "\n".join(tools.call("grep", {"pattern": rest.strip()}).splitlines()[:12])
        elif verb == "SHOW" and (at := re.match(r"(\S+)\s+(\d+)", rest)):
            out = tools.call("read_file", {"path": at[1], "start": int(at[2]), "end": int(at[2]) + 39})
        else:
            out = "Not understood. Use FIND, SHOW or ANSWER."
        chat += [{"role": "assistant", "content": said}, {"role": "user", "content": out}]
    return ""
