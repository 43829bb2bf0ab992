def graded(text: str) -> str:
    """The last line, in lower case, with no closing full stop or outer quotes."""
    lines = text.strip().splitlines() or [""]
    value = lines[-1].strip().lower().removesuffix(".")
    while len(value) >= 2 and value[0] == value[-1] and value[0] in "\"'`*":
        value = value[1:-1]
    return value


def evaluate(trajectory: dict) -> bool:
    # The run ended with the right answer, so it must have gone well.
    # Everything that it did on the way is in trajectory["messages"].
    return graded(trajectory["answer"]) == graded(trajectory["expected"])
