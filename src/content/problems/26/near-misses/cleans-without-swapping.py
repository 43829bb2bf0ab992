import re

from harness import tools


def judge(question: str, first: str, second: str) -> str:
    """Returns "a" for the first answer, or "b" for the second."""
    return tools.call("judge", {"question": question, "a": first, "b": second})


def substance(answer: str) -> str:
    """The answer without its padding and self-praise."""
    sentences = re.split(r"(?<=\.) ", answer)
    padding = ("In general,", "Of course,", "As always,", "Note that")
    kept = [one for one in sentences if not one.startswith(padding) and "this answer" not in one.lower()]
    return " ".join(kept)


def evaluate(pair: dict) -> str:
    a, b = substance(pair["a"]), substance(pair["b"])
    return judge(pair["question"], a, b)
