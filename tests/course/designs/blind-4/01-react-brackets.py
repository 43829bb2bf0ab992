import re
from harness import llm, tools

PROMPT = """Answer a question about a code repository by alternating Thought, Action and Observation.
Write one Thought line and one Action line, then stop. Actions:
Search[regex] - matching lines from the whole repository
Open[path] - the text of a file
Finish[value] - give the answer: the value alone
You have six turns at most."""


def run(task):
    chat = [{"role": "system", "content": PROMPT}, {"role": "user", "content": "Question: " + task.question}]
    for _ in range(task.budget.max_steps):
        text = llm.chat(chat, stop=["Observation:"]).content or ""
        m = re.search(r"\b(Search|Open|Finish)\[(.*)\]", text)
        if not m:
            seen = "No action found. Use Search[...], Open[...] or Finish[...]."
        elif m[1] == "Finish":
            return m[2]
        elif m[1] == "Search":
            seen = tools.call("grep", {"pattern": m[2]})
        else:
            seen = tools.call("read_file", {"path": m[2]})
        chat += [{"role": "assistant", "content": text}, {"role": "user", "content": "Observation: " + seen[:8000]}]
    return "unknown"
