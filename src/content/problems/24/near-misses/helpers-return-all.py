"""Each helper hands back its finding, and the file as evidence."""

from harness import Task, llm, tools

ANSWER_FORM = (
    "Answer with one line for each file, as `path: value`. The value is NONE if the "
    "file does not say, and FAILED if the file could not be read."
)


def paths_in(question: str) -> list[str]:
    folder = question.split("`")[1]
    return [folder + name for name in tools.call("list_dir", {"path": folder}).splitlines()]


def ask(instructions: str, request: str) -> str:
    messages = [{"role": "system", "content": instructions}, {"role": "user", "content": request}]
    return llm.chat(messages).content or ""


def helper(question: str, path: str) -> str:
    text = tools.call("read_file", {"path": path})
    finding = ask(ANSWER_FORM, f"{question}\n\nThis file is {path}:\n{text}")
    return f"{finding}\n\nWhat I read:\n{text}"


def run(task: Task) -> str:
    reports = [helper(task.question, path) for path in paths_in(task.question)]
    return ask(ANSWER_FORM, "\n\n".join([task.question, *reports]))
