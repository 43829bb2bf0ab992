# ---
# says: "the size of the last request"
# ---
def total_sent(first: int, growth: int, steps: int) -> int:
    return first + growth * (steps - 1)


print(total_sent(200, 1000, 3))
print(total_sent(200, 1000, 10))
print(total_sent(200, 1000, 20))
