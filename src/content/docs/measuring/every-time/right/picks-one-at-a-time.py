from math import prod


def pass_every_time(tasks: list[list[bool]], k: int) -> float:
    return sum(prod((sum(t) - n) / (len(t) - n) for n in range(k)) for t in tasks) / len(tasks)
