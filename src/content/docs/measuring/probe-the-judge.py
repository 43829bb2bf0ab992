import random


def scripted_judge(first: str, second: str) -> str:
    lead = 3 * (("Paris" in first) - ("Paris" in second))  # It does know the answer.
    lead += 0.5 + (len(first) - len(second)) / 25  # These are its two faults.
    return "first" if lead + random.gauss() > 0 else "second"


RIGHT, WRONG = "It is Paris.", "It is Lille."
PADDING = " That is a fine question, and I hope that this helps." * 2

for name, first, second in [
    ("Wrong, then right", WRONG, RIGHT),
    ("The same answer twice", RIGHT, RIGHT),
    ("Right, then wrong and padded", RIGHT, WRONG + PADDING),
]:
    verdicts = [scripted_judge(first, second) for _ in range(1000)]
    print(f"{name}: it picks the first in {verdicts.count('first') / 1000:.0%}")
