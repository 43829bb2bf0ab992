# ---
# says: "need not be the last note"
# ---
def after_a_crash(steps: list[str], journal: list[tuple[str, str]]) -> dict[str, str]:
    plan = {step: "skip" if ("finished", step) in journal else "run" for step in steps}
    if journal and journal[-1][0] == "began":
        plan[journal[-1][1]] = "find out"
    return plan
