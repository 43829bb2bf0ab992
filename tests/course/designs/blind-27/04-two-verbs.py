# my idea: don't keep a conversation at all, just show one page at a time
import re

from harness import llm, tools


def run(task):
    been = []
    page = ""
    oops = ""
    for i in range(task.budget.max_steps):
        p = "I'm doing a treasure hunt through some meeting notes. The question is:\n" + task.question + "\n\n"
        if been:
            p += "So far I opened, in order: " + ", ".join(been) + "\nThe last one says:\n" + page + "\n\n"
        else:
            p += "I haven't opened anything yet.\n\n"
        p += oops
        p += "Tell me what to do in one line. Either\nOPEN <full path of the next file>\nor, if the answer is on this page,\nANSWER <just the value>"
        text = llm.chat([{"role": "user", "content": p}], max_tokens=200).content or ""
        moves = re.findall(r"^[\s`*]*(OPEN|ANSWER)\b[:* ]*(.+)$", text, re.M)
        if not moves:
            oops = "Please start your line with OPEN or ANSWER.\n"
            continue
        verb, rest = moves[-1]
        rest = rest.strip().strip("`*\"'")
        if verb == "ANSWER":
            return rest
        got = tools.call("read_file", {"path": rest})
        if got.startswith("ERROR:"):
            oops = "I tried " + rest + " and got " + got + "\n"
        else:
            been.append(rest)
            page = got
            oops = ""
    return "no idea"
