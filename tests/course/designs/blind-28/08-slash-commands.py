# Offers no native tools at all; the model types commands.
import re

from harness import llm, tools

HELP = """You answer by typing commands, one per message, with nothing else in the message:
/search TEXT          lines of the project that contain TEXT, with file and line number
/lines FILE N         thirty lines of FILE from line N on
/owner FILE           the team that owns FILE
/answer VALUE         finish, giving the exact value or team name

To get a setting of a section, /search the section's name and then use /lines.
Values in documentation or tests are only examples."""


def perform(verb, rest):
    if verb == "search":
        literal = re.sub(r"([.\[\](){}*+?^$|\\])", r"\\\1", rest.strip("\"'"))
        return "\n".join(tools.call("scan", {"expr": literal, "within": "."}).splitlines()[:20])
    if verb == "owner":
        return tools.call("who", {"p": rest})
    m = re.match(r"(\S+)\s+(\d+)", rest)
    if not m:
        return "usage: /lines FILE N"
    a, b = int(m[2]), int(m[2]) + 29
    for span in (f"{a}-{b}", f"{a}:{b}", f"{a}..{b}", f"{a},{b}"):
        got = tools.call("cut", {"f": m[1], "span": span})
        if not got.startswith("ERROR"):
            break
    return got


def run(task):
    transcript = [{"role": "system", "content": HELP}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        typed = llm.chat(transcript, temperature=0).content or ""
        cmd = re.search(r"(?m)^[`\s]*/(search|lines|owner|answer)[ \t]+(.+)$", typed)
        if cmd and cmd[1] == "answer":
            return cmd[2].strip("` ")
        shown = perform(cmd[1], cmd[2].strip("` ")) if cmd else "Not a command. Use /answer to finish."
        transcript.append({"role": "assistant", "content": typed or "?"})
        transcript.append({"role": "user", "content": shown[:2500] or "(empty)"})
    return ""
