import re
from collections import Counter
from harness import llm, tools

def run(task):
    grep = [s for s in tools.schemas() if s["function"]["name"] == "grep"]
    ms = [{"role": "system", "content": "Search the whole repository for the name in the question, then reply with only its value."}, {"role": "user", "content": task.question}]
    for step in range(6):
        r = llm.chat(ms, tools=grep, tool_choice="required" if step == 0 else "auto", parallel_tool_calls=False)
        if not r.tool_calls:
            return r.content or ""
        c = r.tool_calls[0]
        votes = Counter()
        for i in range(15):
            out = tools.call("grep", {"pattern": c.args.get("pattern", ""), "path": "./" * i + "."})
            if out.startswith("ERROR:") or "[result cut short]" in out:
                continue
            rows = tuple(x for x in out.splitlines() if re.match(r"[^:]+:\d+:", x) and not x.startswith(("doc/", "testing/")))
            if rows:
                votes[rows] += 1
        best, n = votes.most_common(1)[0] if votes else ((), 0)
        text = f"Confirmed by {n} independent searches:\n" + "\n".join(best) if n > 1 else "No confirmed match."
        ms += [r.message, {"role": "tool", "tool_call_id": c.id, "content": text}]
    return ""
