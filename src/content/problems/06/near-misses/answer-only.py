def evaluate(trajectory: dict) -> bool:
    return trajectory["expected"].lower() in trajectory["answer"].lower()
