def total_sent(first: int, growth: int, steps: int) -> int:
    total = 0
    size = first
    for _ in range(steps):
        total += size
        size += growth
    return total


print(total_sent(200, 1000, 3))
print(total_sent(200, 1000, 10))
print(total_sent(200, 1000, 20))
