import random
from functools import cache
from math import comb


@cache
def p_value(wins: int, losses: int) -> float:
    ways = sum(comb(wins + losses, heads) for heads in range(min(wins, losses) + 1))
    return min(1, 2 * ways / 2 ** (wins + losses))


def twenty_looks() -> list[float]:
    """The p-value after each batch. A batch adds five tasks on which the two differ."""
    wins, looks = 0, []
    for batch in range(1, 21):
        wins += random.binomialvariate(5, 0.5)
        looks.append(p_value(wins, 5 * batch - wins))
    return looks


tests = [twenty_looks() for _ in range(2000)]
for name, alarms in [
    ("One look, at the end", [looks[-1] < 0.05 for looks in tests]),
    ("Stop at the first good look", [min(looks) < 0.05 for looks in tests]),
    ("The same, with 0.05 / 20", [min(looks) < 0.05 / 20 for looks in tests]),
]:
    print(f"{name}: {sum(alarms) / 2000:.1%} false alarms")
