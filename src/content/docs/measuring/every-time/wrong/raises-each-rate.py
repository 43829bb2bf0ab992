# ---
# says: "it holds a failure"
# ---
def pass_every_time(tasks: list[list[bool]], k: int) -> float:
    return sum((sum(trials) / len(trials)) ** k for trials in tasks) / len(tasks)
