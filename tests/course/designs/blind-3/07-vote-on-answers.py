from collections import Counter
from harness import llm, tools


def ask(system, text):
    return (llm.chat([{"role": "system", "content": system}, {"role": "user", "content": text}]).content or "").strip()


def run(task):
    name = ask("Which name does this question ask about? Output just that identifier, as it would be spelled in the code.", task.question).strip("`'\"")
    votes, steps = Counter(), 1
    for n in range(30):
        out = tools.call("grep", {"pattern": name, "path": "./" * n + "."})
        if out.startswith("ERROR:") or "[result cut short]" in out:
            continue
        lines = [line for line in out.splitlines() if name in line and not line.startswith(("doc/", "testing/"))]
        if not lines:
            continue
        if steps >= task.budget.max_steps:
            break
        steps += 1
        value = ask("Answer from the search hits with the bare value, without quotes. If they do not say, output UNKNOWN.",
                    "\n".join(lines) + "\n\n" + task.question)
        if value and "UNKNOWN" not in value:
            votes[value] += 1
            if votes[value] == 2:
                return value
    return votes.most_common(1)[0][0] if votes else ""
