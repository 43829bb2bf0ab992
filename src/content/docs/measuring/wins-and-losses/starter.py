# ---
# says: "One task has one vote"
# ---
def wins_and_losses(a: dict, b: dict) -> tuple[int, int]:
    wins = losses = 0
    for task in a:
        for a_passed, b_passed in zip(a[task], b[task]):
            wins += b_passed and not a_passed
            losses += a_passed and not b_passed
    return wins, losses


a = {"t1": [True, False], "t2": [True, True], "t3": [False]}
b = {"t1": [True, True, True], "t2": [True, True, False], "t3": [False]}
print(wins_and_losses(a, b))
