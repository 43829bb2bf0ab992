# ---
# says: "task by task"
# ---
from math import comb


def pass_every_time(tasks: list[list[bool]], k: int) -> float:
    trials = [trial for task in tasks for trial in task]
    return (sum(trials) / len(trials)) ** k


steady = [[True, True, True, True], [False, False, False, False]]
flaky = [[True, False, True, False], [False, False, True, True]]
print(pass_every_time(steady, 2))
print(pass_every_time(flaky, 2))
print("Ways to pick 2 of 4:", comb(4, 2))
