import random

LIE_CHANCE = 0.35
WRONG_VALUES = 300


def read() -> int:
    """A pretend tool. The truth is 0."""
    return random.randint(1, WRONG_VALUES) if random.random() < LIE_CHANCE else 0


for limit in [2, 3, 5, 8]:
    right = wrong = calls = 0
    for _ in range(1000):
        values = [read()]
        while len(values) < limit and len(set(values)) == len(values):
            values.append(read())
        calls += len(values)
        if values.count(values[-1]) == 2:
            right += values[-1] == 0
            wrong += values[-1] != 0
    unsure = 1000 - right - wrong
    print(f"Limit {limit}: {right} right, {wrong} wrong, {unsure} unsure, {calls} calls")
