"""Sample the noisy channel 15 times and let the model read the frequency table."""
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from harness import llm, tools

N = 15


def say(prompt):
    return (llm.chat([{"role": "user", "content": prompt}], temperature=0).content or "").strip()


def sample(name, k):
    out = tools.call("grep", {"pattern": re.escape(name), "path": "./" * k + "."})
    if out.startswith("ERROR:") or "[result cut short]" in out:
        return set()
    rows = {re.sub(r"^(\./)+", "", row) for row in out.splitlines()}
    return {row for row in rows if name in row and not row.startswith(("doc/", "testing/"))}


def run(task):
    name = say("Which identifier does this question ask about? Print the identifier alone, exactly as written.\n\n"
               + task.question).splitlines()[-1].strip("`'\"* .")
    with ThreadPoolExecutor(4) as pool:
        counts = Counter(row for rows in pool.map(lambda k: sample(name, k), range(N)) for row in rows)
    table = "\n".join(f"{n} of {N} searches returned: {row}" for row, n in counts.most_common(25))
    return say(f"I repeated one search on an unreliable tool. Fabricated lines rarely recur; genuine lines do.\n\n{table}\n\n"
               f"{task.question}\nUse the most frequently returned definition. Print its value and nothing else.")
