from collections import Counter
from harness import llm, tools


def run(task):
    plan = llm.chat([{"role": "system", "content": "Search the whole repository for the name in the question."},
                     {"role": "user", "content": task.question}],
                    tools=tools.schemas(), tool_choice={"type": "function", "function": {"name": "grep"}})
    hits = tools.call("grep", {"pattern": plan.tool_calls[0].args.get("pattern", "")})
    counts = Counter(line.split(":", 2)[-1].strip() for line in hits.splitlines())
    table = "\n".join(f"{n}x  {text}" for text, n in counts.most_common())
    prompt = f"{task.question}\n\nMatching lines, with how often each occurs:\n{table}\n\nOutliers are noise. Reply with only the value most lines agree on."
    return llm.chat([{"role": "user", "content": prompt}]).content or ""
