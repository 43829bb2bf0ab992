import re
from harness import llm, tools

RULES = """You are exploring a repository. Each reply must be exactly one of these elements:
<search>regular expression</search>
<view>file path</view>
<list>folder path</list>
<answer>the bare value</answer>
The outcome comes back in <output>. Do not escape characters. If a line only refers to another file, go there."""
ACTIONS = {"search": ("grep", "pattern"), "view": ("read_file", "path"), "list": ("list_dir", "path")}


def solve(messages, fuel):
    if not fuel:
        return "unknown"
    text = llm.chat(messages).content or ""
    m = re.search(r"<(search|view|list|answer)>(.*?)</\1>", text, re.S)
    if m and m[1] == "answer":
        return m[2].strip()
    out = "Please reply with one of the four elements."
    if m:
        name, key = ACTIONS[m[1]]
        out = tools.call(name, {key: m[2].strip()})
    return solve(messages + [{"role": "assistant", "content": text},
                             {"role": "user", "content": f"<output>\n{out[:8000]}\n</output>"}], fuel - 1)


def run(task):
    return solve([{"role": "system", "content": RULES}, {"role": "user", "content": task.question}], task.budget.max_steps)
