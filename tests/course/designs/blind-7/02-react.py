import json, re
from harness import llm, tools

PROMPT = """Answer a question about a code repository. Available actions:
grep {"pattern": regex, "path": optional folder or file}
read_file {"path": file, "start": optional line, "end": optional line}
list_dir {"path": folder}

On each turn write:
Thought: one short sentence
Action: the action name
Action Input: a JSON object
and wait for the Observation. If a result points to another file, follow it.
When you know the value write:
Final Answer: the value alone"""

def run(task):
    ms = [{"role": "system", "content": PROMPT}, {"role": "user", "content": task.question}]
    for _ in range(task.budget.max_steps):
        text = llm.chat(ms, stop=["Observation:"]).content or ""
        act = re.search(r"Action:\s*(\w+)\s*Action Input:[^{]*(\{.*)", text, re.S)
        end = re.search(r"Final Answer:\s*(.+)", text)
        if act:
            try:
                obs = tools.call(act[1], json.JSONDecoder().raw_decode(act[2])[0])
            except ValueError as e:
                obs = f"ERROR: invalid JSON: {e}"
        elif end:
            return end[1].strip()
        else:
            obs = "Write an Action with its Action Input, or a Final Answer."
        ms += [{"role": "assistant", "content": text}, {"role": "user", "content": "Observation: " + obs}]
    return ""
