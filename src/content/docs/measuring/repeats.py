import random
from math import comb


def alarm(gaps: list[int]) -> bool:
    """The sign test. A gap above 0 is a win, and one below 0 is a loss."""
    wins, losses = sum(gap > 0 for gap in gaps), sum(gap < 0 for gap in gaps)
    ways = sum(comb(wins + losses, heads) for heads in range(min(wins, losses) + 1))
    return 2 * ways / 2 ** (wins + losses) < 0.05


def one_task() -> list[int]:
    a, b = random.uniform(0.2, 1), random.uniform(0.2, 1)  # How well it suits each.
    return [(random.random() < b) - (random.random() < a) for _ in range(20)]


by_trial = by_task = 0
for _ in range(400):
    tasks = [one_task() for _ in range(10)]
    by_trial += alarm([gap for task in tasks for gap in task])
    by_task += alarm([sum(task) for task in tasks])
print(f"False alarms, counting 200 trials: {by_trial / 400:.0%}")
print(f"False alarms, counting 10 tasks: {by_task / 400:.0%}")
