import json
import re

from harness import llm, tools

PREAMBLE = """Work out a value from a source tree, one move at a time.

Moves:
  grep       {"pattern": "<regex>", "path": "."}
  read_file  {"path": "<file>"}   (optional integers "start" and "end")
  list_dir   {"path": "<folder>"}

Write each turn as
Thought: <one line>
Action: <move>
Action Input: <JSON on one line>

and stop; I supply the Observation. If a result just points at another file, open that one.
When the actual value has appeared, write
Final Answer: <the value and nothing more>"""


def run(task):
    chat = [{"role": "system", "content": PREAMBLE},
            {"role": "user", "content": "Question: " + task.question}]
    for _ in range(task.budget.max_steps):
        said = llm.chat(chat, stop=["\nObservation:"], temperature=0).content or ""
        chat.append({"role": "assistant", "content": said or "(nothing)"})
        act = re.search(r"Action:\s*`?(\w+)`?\s*Action Input:[^{]*(\{.*)", said, re.S)
        if act:
            try:
                args, _end = json.JSONDecoder().raw_decode(act[2])
                seen = tools.call(act[1], args)[:6000]
            except ValueError as e:
                seen = f"Action Input is not valid JSON: {e}"
        elif fin := re.search(r"Final Answer:\s*(.+)", said):
            return fin[1].strip()
        else:
            seen = "I found neither an Action nor a Final Answer in that."
        chat.append({"role": "user", "content": "Observation: " + seen})
    return ""
