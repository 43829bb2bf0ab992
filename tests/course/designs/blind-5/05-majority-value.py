import re
from collections import Counter
from harness import llm, tools

def run(task):
    log = [{"role": "system", "content": "Search the whole repository for the name in the question."}, {"role": "user", "content": task.question}]
    c = llm.chat(log, tools=tools.schemas(), tool_choice={"type": "function", "function": {"name": "grep"}}).tool_calls[0]
    out = tools.call("grep", {"pattern": c.args.get("pattern", ""), "path": "."})
    votes = Counter(re.findall(r"=\s*[\"']?([\w.\-]+)", out))
    return votes.most_common(1)[0][0] if votes else "unknown"
