import random


def crowd(jitter: float) -> str:
    due = [(0, 1.0)] * 100  # Each agent's next try, in tenths of a second, and its wait.
    now = refused = 0
    while due:
        now = min(when for when, _ in due)
        turned_away = [wait for when, wait in due if when == now][10:]
        refused += len(turned_away)
        due = [(when, wait) for when, wait in due if when > now]
        for wait in turned_away:
            seconds = wait * (1 + jitter * random.random())
            due.append((now + round(seconds * 10), wait * 2))
    return f"{refused} refusals, and all are served after {now / 10:.0f} s"


print("In step:", crowd(jitter=0))
print("Up to half as long again:", crowd(jitter=0.5))
