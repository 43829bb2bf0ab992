# ---
# says: "asked for lines 4 to 6"
# ---
def fits(result: str, start: int, end: int) -> bool:
    return all(line.split(":")[0].isdigit() for line in result.splitlines())
