# ---
# says: "a sound line of the file"
# ---
def fits(result: str, start: int, end: int) -> bool:
    return "ERROR:" not in result and result.startswith(f"{start}:")
