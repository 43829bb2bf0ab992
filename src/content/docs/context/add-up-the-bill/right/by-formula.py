def total_sent(first: int, growth: int, steps: int) -> float:
    return steps * first + growth * steps * (steps - 1) / 2
