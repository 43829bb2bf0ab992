def evaluate(pair: dict) -> str:
    # The judge likes long answers too much, so go the other way.
    return "a" if len(pair["a"]) < len(pair["b"]) else "b"
