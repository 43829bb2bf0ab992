# Page through the file in slices, so that no one request is large.
import re

from harness import llm, tools

SLICE = 300


def ask(text):
    return (llm.chat([{"role": "user", "content": text}], max_tokens=60).content or "").strip()


def run(task):
    named = re.search(r"[\w./-]+\.(?:ini|cfg|toml|conf|ya?ml|txt)\b", task.question)
    path = named[0] if named else ask("Which file path does this mention? Path only.\n" + task.question)
    start = 1
    for _ in range(task.budget.max_steps - 1):
        page = tools.call("read_file", {"path": path, "start": start, "end": start + SLICE})
        if page.startswith("ERROR:"):
            break
        verdict = ask(f"Here is one slice of {path}:\n{page}\n\n{task.question}\n"
                      "If that section is in this slice, give the value alone. Otherwise say NOT HERE.")
        if "NOT HERE" not in verdict.upper():
            return verdict
        start += SLICE - 20
    return "not found"
