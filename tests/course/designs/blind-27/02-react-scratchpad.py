"""ReAct baseline with a single growing scratchpad."""
import json
import re

from harness import llm, tools

TEMPLATE = """Resolve the query about a code repository by interleaving reasoning and actions.

Actions available:
grep - input {"pattern": "<regex>", "path": "<file or folder; . for all>"}
read_file - input {"path": "<file>"}, optionally with "start" and "end" line numbers
list_dir - input {"path": "<folder>"}

Write one step per reply:
Thought: <one sentence>
Action: <action name>
Action Input: <JSON object>

I will supply the Observation. A match may only refer you to another file; keep following
such references until you see a literal value. At that point write instead:
Final Answer: <the bare value>
"""


def run(task):
    pad = ""
    for _ in range(task.budget.max_steps):
        out = llm.chat([{"role": "system", "content": TEMPLATE},
                        {"role": "user", "content": f"Query: {task.question}\n{pad}"}],
                       stop=["\nObservation:"], temperature=0).content or ""
        act = re.search(r"Action:\s*`?(\w+)`?\s*Action Input:[^{]*(\{.*)", out, re.S)
        done = re.search(r"Final Answer:\s*(.+)", out)
        if act:
            try:
                obs = tools.call(act[1], json.JSONDecoder().raw_decode(act[2])[0])[:5000]
            except ValueError as e:
                obs = f"The input is not valid JSON ({e})."
        elif done:
            return done[1].strip()
        else:
            obs = "Expected an Action with its Action Input, or a Final Answer."
        pad += f"\n{out.strip()}\nObservation: {obs}\n"
    return ""
