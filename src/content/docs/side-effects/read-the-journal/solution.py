def after_a_crash(steps: list[str], journal: list[tuple[str, str]]) -> dict[str, str]:
    plan = {}
    for step in steps:
        if ("finished", step) in journal:
            plan[step] = "skip"
        elif ("began", step) in journal:
            plan[step] = "find out"
        else:
            plan[step] = "run"
    return plan


journal = [("began", "pay"), ("finished", "pay"), ("began", "book")]
print(after_a_crash(["pay", "book", "email"], journal))
