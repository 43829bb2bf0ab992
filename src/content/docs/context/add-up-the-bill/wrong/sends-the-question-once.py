# ---
# says: "sent again at every step"
# ---
def total_sent(first: int, growth: int, steps: int) -> int:
    return first + sum(growth * step for step in range(steps))
