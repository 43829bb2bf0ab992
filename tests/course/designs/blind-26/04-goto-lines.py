import re

from openai import OpenAI

from harness import Task, tools

HOW = (
    "Each message shows you a question and at most one meeting record. Reply with a single line.\n"
    "GOTO <path>  - to open the record where the trail starts or continues (give the complete path)\n"
    "FOUND <value>  - when the record on screen answers the question (value only)"
)
LINE = re.compile(r"^\W*(GOTO|FOUND):?\s+(.+?)\s*$", re.M)


def run(task: Task) -> str:
    ai = OpenAI()
    screen, hint, hops = "No record is open yet.", "", 0
    for _ in range(task.budget.max_steps):
        out = ai.chat.completions.create(
            model="gpt-4o",
            temperature=0,
            max_tokens=120,
            messages=[
                {"role": "system", "content": HOW},
                {"role": "user", "content": f"Question: {task.question}\n\n{screen}{hint}"},
            ],
        ).choices[0].message.content or ""
        m = LINE.search(out)
        if not m:
            hint = "\n\nBegin your line with GOTO or FOUND."
            continue
        word, rest = m.groups()
        if word == "FOUND":
            return rest
        path = rest.rstrip(".").strip("`'\"")
        body = tools.call("read_file", {"path": path})
        if body.startswith("ERROR:"):
            hint = f"\n\nGOTO {path} failed: {body}"
            continue
        hops += 1
        screen, hint = f"You have followed the trail to record {hops}, {path}:\n{body}", ""
    return ""
