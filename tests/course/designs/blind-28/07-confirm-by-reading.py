# grep proposes lines; a line counts once a separate read of that spot shows the same text.
import re

from anthropic import Anthropic

from harness import tools

HIT = re.compile(r"^([^:\n]+):(\d+):(.*)$", re.M)


def claude(system, text):
    reply = Anthropic().messages.create(model="claude-haiku-4-5", max_tokens=200, system=system,
                                        messages=[{"role": "user", "content": text}])
    return "".join(b.text for b in reply.content if b.type == "text").strip()


def confirmed_lines(name):
    spent, sure = 0, {}
    for attempt in range(14):
        if spent > 85:
            break
        spent += 1
        out = tools.call("grep", {"pattern": re.escape(name), "path": "./" * attempt + "."})
        for path, n, text in HIT.findall(out):
            if path.startswith(("doc/", "testing/")) or name not in text or (path, n) in sure:
                continue
            if out.rstrip().endswith("[result cut short]"):
                break
            for k in range(3):
                if spent > 95:
                    break
                spent += 1
                spot = tools.call("read_file", {"path": "./" * (attempt * 3 + k) + path,
                                                "start": int(n), "end": int(n)})
                if spot.partition(":")[2].strip() == text.strip():
                    sure[path, n] = text
                    break
        if sure and attempt >= 4:
            break
    return [f"{p}:{n}:{t}" for (p, n), t in sure.items()]


def run(task):
    name = claude("Extract the identifier that the question is about. Write the identifier and stop.",
                  task.question).strip("`'\". ")
    lines = "\n".join(confirmed_lines(name)) or "(none)"
    return claude("The lines supplied are verified source code. Read the requested value from them and "
                  "write it with no sentence around it.",
                  f"<lines>\n{lines}\n</lines>\n\n{task.question}")
