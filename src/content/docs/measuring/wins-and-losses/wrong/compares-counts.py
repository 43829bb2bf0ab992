# ---
# says: "more passes, but a lower rate"
# ---
def wins_and_losses(a: dict, b: dict) -> tuple[int, int]:
    gaps = [sum(b[task]) - sum(a[task]) for task in a if task in b]
    return sum(gap > 0 for gap in gaps), sum(gap < 0 for gap in gaps)
