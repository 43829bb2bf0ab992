def after_a_crash(steps: list[str], journal: list[tuple[str, str]]) -> dict[str, str]:
    plan = dict.fromkeys(steps, "run")
    for note, step in journal:
        plan[step] = "find out" if note == "began" else "skip"
    return plan
