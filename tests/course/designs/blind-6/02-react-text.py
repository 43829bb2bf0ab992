import json
import re

from harness import Task, llm, tools

SYSTEM = (
    "You look up values in a code repository with the tools provided. Never guess. "
    "Once you know the value, reply with the bare value and nothing else."
)


PROMPT = """Answer a question about a repository. Tools:
- grep(pattern, path): regex search; use path "." for everything
- read_file(path, start, end): read a file; start and end are optional
- list_dir(path): list a folder

To use a tool write:
Thought: <brief reasoning>
Action: <tool name>
Action Input: <JSON object on one line>

You then get an Observation. Follow pointers to other files. When you know the value write:
Final Answer: <the bare value>"""


def run(task):
    messages = [{"role": "system", "content": PROMPT}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        text = llm.chat(messages, stop=["Observation:"]).content or ""
        action = re.search(r"Action:\s*(\w+)\s*Action Input:\s*(\{.*\})", text)
        final = re.search(r"Final Answer:\s*(.+)", text)
        if final and not action:
            return final[1].strip()
        seen = "ERROR: use the Action / Action Input format, or give a Final Answer."
        if action:
            try:
                seen = tools.call(action[1], json.loads(action[2]))
            except ValueError as error:
                seen = f"ERROR: bad JSON: {error}"
        messages += [{"role": "assistant", "content": text}, {"role": "user", "content": "Observation: " + seen}]
    return ""

