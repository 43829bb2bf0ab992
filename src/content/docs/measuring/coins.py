import random
from math import comb


def p_value(wins: int, losses: int) -> float:
    """`comb(n, k)` counts the ways for n coins to show k heads."""
    coins = wins + losses
    ways = sum(comb(coins, heads) for heads in range(min(wins, losses) + 1))
    return min(1, 2 * ways / 2**coins)


heads = [random.binomialvariate(10, 0.5) for _ in range(10_000)]
uneven = sum(count >= 8 or count <= 2 for count in heads) / 10_000
print(f"8 to 2, by tossing coins: {uneven:.3f}")
for wins, losses in [(8, 2), (9, 1), (16, 4)]:
    print(f"{wins} to {losses}, by counting: {p_value(wins, losses):.3f}")
