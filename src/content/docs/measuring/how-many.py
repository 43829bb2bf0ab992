import random
from functools import cache
from math import comb

A = 0.70


@cache  # Remembers its results, to save time.
def wins_needed(coins: int) -> int:
    """The fewest wins, among so many wins and losses, with a p-value under 0.05."""
    losses = ways = 0
    while 2 * (ways := ways + comb(coins, losses)) / 2**coins < 0.05:
        losses += 1
    return coins - losses + 1


def gain_found(b: float, tasks: int) -> bool:
    win, loss = b * (1 - A), A * (1 - b)  # The chances on one task.
    coins = random.binomialvariate(tasks, win + loss)
    return random.binomialvariate(coins, win / (win + loss)) >= wins_needed(coins)


for b in [0.80, 0.75]:
    print(f"A passes {A:.0%}, and B passes {b:.0%}")
    for tasks in [100, 300, 1200]:
        found = sum(gain_found(b, tasks) for _ in range(1000)) / 1000
        print(f"  {tasks} tasks: found in {found:.0%} of tests")
