RUNS = {
    "Healthy": ["test", "edit a to b", "test", "edit c to d", "test"],
    "Stuck on one call": ["test", "read", "read", "read", "read"],
    "Back and forth": ["edit a to b", "edit b to a", "edit a to b", "edit b to a"],
}


def same_as_last(calls: list[str]) -> bool:
    return any(calls[n] == calls[n - 1] for n in range(1, len(calls)))


def any_repeat(calls: list[str]) -> bool:
    return len(set(calls)) < len(calls)


for alarm in [same_as_last, any_repeat]:
    print(alarm.__name__)
    for name, calls in RUNS.items():
        print(f"  {name}:", "ALARM" if alarm(calls) else "quiet")
