def evaluate(trajectory: dict) -> bool:
    return True
