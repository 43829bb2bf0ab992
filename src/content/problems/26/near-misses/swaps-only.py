from harness import tools


def judge(question: str, first: str, second: str) -> str:
    """Returns "a" for the first answer, or "b" for the second."""
    return tools.call("judge", {"question": question, "a": first, "b": second})


def evaluate(pair: dict) -> str:
    a, b = pair["a"], pair["b"]
    forward = judge(pair["question"], a, b)
    backward = judge(pair["question"], b, a)
    # The same letter twice means that it chose a place, and not an answer.
    return "tie" if forward == backward else forward
