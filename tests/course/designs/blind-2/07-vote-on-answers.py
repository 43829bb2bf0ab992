from collections import Counter

from harness import Task, llm, tools


def run(task: Task) -> str:
    first = llm.chat([{"role": "system", "content": "Search for the bare name that the user asks about."}, {"role": "user", "content": task.question}],
                     tools=tools.schemas(), tool_choice={"type": "function", "function": {"name": "grep"}})
    pattern = first.tool_calls[0].args["pattern"]
    votes, steps = Counter(), 1
    for n in range(40):
        out = tools.call("grep", {"pattern": pattern, "path": "./" * n + "."})
        lines = [l for l in out.splitlines() if not l.startswith(("doc/", "testing/"))]
        if not lines or out.startswith("ERROR:") or "[result cut short]" in out:
            continue
        reply = llm.chat([{"role": "system", "content": "Answer from the search output with the bare value, or UNKNOWN if it is not there."},
                          {"role": "user", "content": "\n".join(lines) + "\n\n" + task.question}]).content or ""
        steps += 1
        value = reply.strip().strip("`'\"")
        if value and value.upper() != "UNKNOWN":
            votes[value] += 1
        if votes[value] == 3 or steps == task.budget.max_steps:
            break
    return votes.most_common(1)[0][0] if votes else ""
