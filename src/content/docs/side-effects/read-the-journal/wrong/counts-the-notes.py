# ---
# says: "It should give"
# ---
def after_a_crash(steps: list[str], journal: list[tuple[str, str]]) -> dict[str, str]:
    noted = [step for _, step in journal]
    return {step: {0: "run", 1: "find out"}.get(noted.count(step), "skip") for step in steps}
