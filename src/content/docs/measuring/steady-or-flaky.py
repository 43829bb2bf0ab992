AGENTS = {
    "Steady": [1.0, 1.0, 1.0, 1.0, 0.0],  # Its chance on each of five tasks.
    "Flaky": [0.8, 0.8, 0.8, 0.8, 0.8],
}

for name, chances in AGENTS.items():
    print(name)
    for k in [1, 3, 8]:
        every_time = sum(chance**k for chance in chances) / len(chances)
        print(f"  pass^{k}: {every_time:.0%}")
