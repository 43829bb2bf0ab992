import html
import re

from harness import Task, llm, tools

PROMPT = """Answer a question about a long config file. Each turn, emit exactly one tag:
<find>regex</find> searches the repository and gives path:line:text
<lines file="path" from="10" to="40"/> shows those lines (40 at most)
<answer>bare value</answer> ends the job
All sections have the same keys, so find the section's name and then show the lines after it."""


def run(task: Task) -> str:
    chat = [{"role": "system", "content": PROMPT}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        text = llm.chat(chat).content or ""
        if m := re.search(r"<find>(.*?)</find>", text, re.S):
            out = tools.call("grep", {"pattern": html.unescape(m[1].strip())})[:1200]
        elif m := re.search(r'<lines file="(.+?)" from="(\d+)" to="(\d+)"', text):
            out = tools.call("read_file", {"path": m[1], "start": int(m[2]), "end": min(int(m[3]), int(m[2]) + 39)})
        elif m := re.search(r"<answer>(.*?)</answer>", text, re.S):
            return m[1].strip()
        else:
            out = "Use one of the three tags."
        chat += [{"role": "assistant", "content": text}, {"role": "user", "content": f"<output>\n{out}\n</output>"}]
    return ""
