import random

TASKS = 40


def passes() -> int:
    return random.binomialvariate(TASKS, 0.7)  # Each trial has a 70% chance.


gaps = [100 * (passes() - passes()) / TASKS for _ in range(5000)]
print("The first five gaps, in points:", gaps[:5])
print(f"B is ahead: {sum(gap > 0 for gap in gaps) / 5000:.0%}")
for points in [5, 10, 20]:
    share = sum(abs(gap) >= points for gap in gaps) / 5000
    print(f"One leads by {points} points or more: {share:.0%}")
