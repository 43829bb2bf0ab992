# ---
# says: "nothing has been added yet"
# ---
def total_sent(first: int, growth: int, steps: int) -> int:
    return sum(first + growth * step for step in range(1, steps + 1))
