def evaluate(trajectory: dict) -> bool:
    return False
