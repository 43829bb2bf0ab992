# ---
# says: "Of the three ways"
# ---
def pass_every_time(tasks: list[list[bool]], k: int) -> float:
    return sum(all(trials[:k]) for trials in tasks) / len(tasks)
