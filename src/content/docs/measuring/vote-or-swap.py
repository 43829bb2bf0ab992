import random
from collections import Counter


def picks_first() -> bool:
    """The same scripted judge, on two answers that are equally good."""
    return 0.5 + random.gauss() > 0


def ask_once() -> str:
    return "A" if picks_first() else "B"


def vote_of_nine() -> str:
    return "A" if sum(picks_first() for _ in range(9)) >= 5 else "B"


def both_orders() -> str:
    a_wins = [picks_first(), not picks_first()]  # The second time, B comes first.
    return {2: "A", 1: "tie", 0: "B"}[sum(a_wins)]


for method in [ask_once, vote_of_nine, both_orders]:
    count = Counter(method() for _ in range(2000))
    shares = [f"{verdict} {count[verdict] / 2000:.0%}" for verdict in ["A", "B", "tie"]]
    print(f"{method.__name__}:", ", ".join(shares))
