import re

from harness import Task, llm, tools

PROMPT = """Solve the question about a repository by interleaving Thought, Action and Observation.
Write one short Thought and one Action per turn. Actions:
Search[regex] - matching lines from all files
Open[path] - the text of a file
List[folder] - the names in a folder
Finish[value] - end, giving the bare value
If a line refers you to another file, follow it until you reach the literal value."""
ACTIONS = {"Search": ("grep", "pattern"), "Open": ("read_file", "path"), "List": ("list_dir", "path")}


def run(task: Task) -> str:
    chat = [{"role": "system", "content": PROMPT}, {"role": "user", "content": "Question: " + task.question}]
    for _ in range(task.budget.max_steps):
        text = llm.chat(chat, stop=["Observation:"]).content or ""
        found = re.search(r"\b(Search|Open|List|Finish)\[(.*)\]", text)
        if not found:
            seen = "No action found. Write e.g. Action: Search[NAME]"
        elif found[1] == "Finish":
            return found[2]
        else:
            tool, arg = ACTIONS[found[1]]
            seen = tools.call(tool, {arg: found[2].strip("\"'")})
        chat += [{"role": "assistant", "content": text}, {"role": "user", "content": "Observation: " + seen}]
    return ""
