# ---
# says: "No two of them agree"
# ---
def settle(readings: list[str | None]) -> str | None:
    return max(readings, key=readings.count, default=None)
