"""One reader goes through the files. Only its notes go on from one to the next."""

from harness import Task, llm, tools

READER_PROMPT = (
    "You survey runbooks, one at a time. You get a question, your notes so far and the next "
    "file. Reply with all your notes, and a new line for this file. Each line is `path: value`. "
    "The value is NONE if the file does not say, and FAILED if the file could not be read."
)


def paths_in(question: str) -> list[str]:
    folder = question.split("`")[1]
    return [folder + name for name in tools.call("list_dir", {"path": folder}).splitlines()]


def run(task: Task) -> str:
    notes = ""
    for path in paths_in(task.question):
        text = tools.call("read_file", {"path": path})
        request = f"{task.question}\n\nNotes so far:\n{notes}\n\nThe next file is {path}:\n{text}"
        messages = [{"role": "system", "content": READER_PROMPT}, {"role": "user", "content": request}]
        notes = llm.chat(messages).content or notes
    return notes
