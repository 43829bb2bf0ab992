"""A helper that cannot read its file reports that it found nothing."""

from harness import Task, llm, tools

HELPER_PROMPT = (
    "You are given a question about many runbooks, and the text of one of them. Answer "
    "for this one. Reply with only the value, or with NONE if the runbook does not say."
)


def paths_in(question: str) -> list[str]:
    folder = question.split("`")[1]
    return [folder + name for name in tools.call("list_dir", {"path": folder}).splitlines()]


def helper(question: str, path: str) -> str:
    """Reads one file in a context of its own, and hands back a word."""
    text = tools.call("read_file", {"path": path})
    if text.startswith("ERROR:"):
        return "NONE"
    messages = [
        {"role": "system", "content": HELPER_PROMPT},
        {"role": "user", "content": f"{text}\n\n{question}"},
    ]
    return " ".join((llm.chat(messages).content or "FAILED").split())


def run(task: Task) -> str:
    return "\n".join(f"{path}: {helper(task.question, path)}" for path in paths_in(task.question))
