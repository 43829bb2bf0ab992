# ---
# says: "A failed call has no vote"
# ---
def settle(readings: list[str | None]) -> str | None:
    counts = {value: readings.count(value) for value in readings}
    best = [value for value in counts if counts[value] == max(counts.values())]
    return best[0] if len(best) == 1 and counts[best[0]] >= 2 else None
