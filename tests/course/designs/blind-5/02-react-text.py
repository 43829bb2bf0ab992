import json
import re
from harness import llm, tools

PROMPT = """Answer a question about a code repository. You have these tools:
grep: {"pattern": regex, "path": optional folder or file}
read_file: {"path": file, "start": optional line, "end": optional line}
list_dir: {"path": folder}

To use one, write exactly this and stop:
Thought: one short sentence
Action: the tool name
Action Input: the arguments as JSON

I will reply with an Observation. If it points at another file, follow it. When you know the value, write:
Final Answer: the bare value"""

def run(task):
    log = [{"role": "system", "content": PROMPT}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        text = llm.chat(log, stop=["Observation:"]).content or ""
        act = re.search(r"Action:\s*`?(\w+)`?\s*Action Input:[^{]*(\{.*)", text, re.S)
        done = re.search(r"Final Answer:\s*(.+)", text)
        if done and not act:
            return done[1].strip()
        seen = "ERROR: write either Action with Action Input, or Final Answer."
        if act:
            try:
                seen = tools.call(act[1], json.JSONDecoder().raw_decode(act[2])[0])[:10000]
            except ValueError as e:
                seen = f"ERROR: invalid JSON: {e}"
        log += [{"role": "assistant", "content": text}, {"role": "user", "content": "Observation: " + seen}]
    return ""
