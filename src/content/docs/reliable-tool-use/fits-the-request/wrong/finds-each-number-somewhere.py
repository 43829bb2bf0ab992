# ---
# says: "gave `True`. It should give `False`"
# ---
def fits(result: str, start: int, end: int) -> bool:
    return all(f"{n}:" in result for n in range(start, end + 1))
