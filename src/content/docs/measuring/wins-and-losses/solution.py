def wins_and_losses(a: dict, b: dict) -> tuple[int, int]:
    wins = losses = 0
    for task in a:
        if task in b:
            rate_a = sum(a[task]) / len(a[task])
            rate_b = sum(b[task]) / len(b[task])
            if rate_b > rate_a:
                wins += 1
            if rate_b < rate_a:
                losses += 1
    return wins, losses


a = {"t1": [True, False], "t2": [True, True], "t3": [False]}
b = {"t1": [True, True, True], "t2": [True, True, False], "t3": [False]}
print(wins_and_losses(a, b))
