import json
import re
from harness import llm, tools

TEMPLATE = """Answer a question about a code repository. Tools:
grep: {"pattern": regex, "path": optional folder or file}
read_file: {"path": file, "start": optional line, "end": optional line}
list_dir: {"path": folder}

Write one step at a time:
Thought: one short sentence
Action: tool name
Action Input: JSON object
I will add the Observation. Follow references from file to file. When you know, write:
Final Answer: the bare value

Question: """


def run(task):
    pad = TEMPLATE + task.question + "\n"
    for _ in range(task.budget.max_steps):
        text = llm.chat([{"role": "user", "content": pad}], stop=["Observation:"]).content or ""
        action = re.search(r"Action:\s*(\w+)\s*Action Input:[^{]*(\{.*)", text, re.S)
        final = re.search(r"Final Answer:\s*(.+)", text)
        if final and not action:
            return final[1].strip()
        seen = "Use the format given above."
        if action:
            try:
                seen = tools.call(action[1], json.JSONDecoder().raw_decode(action[2])[0])[:6000]
            except ValueError as error:
                seen = f"Action Input is not valid JSON: {error}"
        pad += f"{text.strip()}\nObservation: {seen}\n"
    return ""
