from harness import tools


def judge(question: str, first: str, second: str) -> str:
    """Returns "a" for the first answer, or "b" for the second."""
    return tools.call("judge", {"question": question, "a": first, "b": second})


def evaluate(pair: dict) -> str:
    votes = [judge(pair["question"], pair["a"], pair["b"]) for _ in range(5)]
    return "a" if votes.count("a") > 2 else "b"
