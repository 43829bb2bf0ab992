STOPS = 0.99

for tries in [1, 10, 100, 500]:
    print(f"Tries: {tries}. Chance that one gets through: {1 - STOPS**tries:.0%}")
