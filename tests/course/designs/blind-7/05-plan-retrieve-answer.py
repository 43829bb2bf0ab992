import re
from harness import llm, tools

def ask(system, text):
    return (llm.chat([{"role": "system", "content": system}, {"role": "user", "content": text}]).content or "").strip()

def run(task):
    terms = re.findall(r"`([^`]+)`", task.question)[:1]
    hits = []
    for _ in range(2):
        term = terms.pop() if terms else ask("Extract the identifier this question asks about. Output only the identifier.", task.question).strip("`\"'")
        out = tools.call("grep", {"pattern": re.escape(term), "path": "."})
        hits = [x for x in out.splitlines() if not x.startswith(("doc/", "testing/", "ERROR:"))]
        if hits:
            break
    return ask("Answer from the search results. Output only the value.", "Search results:\n" + "\n".join(hits) + "\n\nQuestion: " + task.question)
