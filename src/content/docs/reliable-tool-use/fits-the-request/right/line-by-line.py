def fits(result: str, start: int, end: int) -> bool:
    lines = result.split("\n")
    if len(lines) != end - start + 1:
        return False
    return all(line.startswith(f"{number}:") for number, line in enumerate(lines, start))
