# ---
# says: "may or may not have happened"
# ---
def after_a_crash(steps: list[str], journal: list[tuple[str, str]]) -> dict[str, str]:
    return {step: "skip" if ("finished", step) in journal else "run" for step in steps}


journal = [("began", "pay"), ("finished", "pay"), ("began", "book")]
print(after_a_crash(["pay", "book", "email"], journal))
