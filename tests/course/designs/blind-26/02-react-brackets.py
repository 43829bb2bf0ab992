import re

from harness import Task, llm, tools

PREAMBLE = """Solve a question about a repository by interleaving Thought, Action and Observation.
An Action is one of:
(1) Search[regex] - matching lines from the whole repository, as path:line:text
(2) Open[path] - the numbered lines of a file
(3) List[folder] - the names in a folder
(4) Finish[value] - ends the task; put only the bare value in the brackets
Write one Thought and one Action, then stop. I supply the Observation.
What you find may only point at another file. Keep following until you see the real value."""

ACTION = re.compile(r"\b(Search|Open|List|Finish)\[(.*)\]")
VERBS = {"Search": ("grep", "pattern"), "Open": ("read_file", "path"), "List": ("list_dir", "path")}


def run(task: Task) -> str:
    pad = f"Question: {task.question}\n"
    for _ in range(task.budget.max_steps):
        said = llm.chat(
            [{"role": "system", "content": PREAMBLE}, {"role": "user", "content": pad}],
            stop=["\nObservation"],
            temperature=0,
        ).content or ""
        found = ACTION.search(said)
        if not found:
            pad += f"{said}\nObservation: No Action found. Use Search[..], Open[..], List[..] or Finish[..].\n"
            continue
        verb, arg = found.group(1), found.group(2).strip().strip("`\"'")
        if verb == "Finish":
            return arg
        name, key = VERBS[verb]
        seen = tools.call(name, {key: arg or "."})
        if len(seen) > 9000:
            seen = seen[:9000] + "\n(long result trimmed; Search for the name instead)"
        pad += f"{said[:found.end()].strip()}\nObservation: {seen}\n"
    return "no answer"
