import re
from harness import llm, tools

SYSTEM = """Follow a chain of meeting records. One line in each names the next; the last holds the answer.
To read a record, reply:
Action: read_file
Action Input: <path>
To finish, reply:
Final Answer: <the value alone>"""


def run(task):
    msgs = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": task.question}]
    current = None
    for _ in range(task.budget.max_steps):
        text = llm.chat(msgs, stop="Observation:").content or ""
        action = re.search(r"Action Input:\s*(\S+)", text)
        if not action and "Final Answer:" in text:
            return text.split("Final Answer:")[-1].strip()
        out = tools.call("read_file", {"path": action[1].strip("`\"'")}) if action else "ERROR: use the given format."
        seen = {"role": "user", "content": "Observation:\n" + out}
        if not out.startswith("ERROR:"):
            if current:
                current["content"] = "Observation: (already followed; text removed)"
            current = seen
        msgs += [{"role": "assistant", "content": text}, seen]
    return "unknown"
