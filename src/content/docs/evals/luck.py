import random

TASKS = 30
NEEDED = 27


def score(true_rate: float) -> int:
    return sum(random.random() < true_rate for _ in range(TASKS))


for true_rate in [0.70, 0.80, 0.85, 0.90, 0.95]:
    cleared = sum(score(true_rate) >= NEEDED for _ in range(4000)) / 4000
    print(f"True rate {true_rate:.0%}: clears the bar in {cleared:.0%} of tests")
