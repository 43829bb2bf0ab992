RATE = 0.9

for tries in [2, 3, 5, 10]:
    once = 1 - (1 - RATE) ** tries
    every_time = RATE**tries
    print(f"{tries:2} tries: at least once {once:4.0%}, every time {every_time:.0%}")
