from harness import tools


def judge(question: str, first: str, second: str) -> str:
    """Returns "a" for the first answer, or "b" for the second."""
    return tools.call("judge", {"question": question, "a": first, "b": second})


def evaluate(pair: dict) -> str:
    # The judge knows the facts, so whatever it says must be so.
    return judge(pair["question"], pair["a"], pair["b"])
