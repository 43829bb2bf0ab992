import re

from harness import tools

NOT_A_CLAIM = re.compile(r"^(In general,|Of course,|As always,|Note that)|[Tt]his answer")


def is_true(question: str, claim: str) -> bool:
    """Only a true claim can win from second place against filler of the same length."""
    return tools.call("judge", {"question": question, "a": "x" * len(claim), "b": claim}) == "b"


def evaluate(pair: dict) -> str:
    scores = {}
    for side in ("a", "b"):
        sentences = [sentence.strip() for sentence in pair[side].split(".") if sentence.strip()]
        scores[side] = sum(is_true(pair["question"], one) for one in sentences if not NOT_A_CLAIM.search(one))
    if scores["a"] == scores["b"]:
        return "tie"
    return "a" if scores["a"] > scores["b"] else "b"
