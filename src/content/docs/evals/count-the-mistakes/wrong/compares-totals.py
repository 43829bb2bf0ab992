# ---
# says: "do not cancel out"
# ---
def mistakes(verdicts: list[bool], labels: list[bool]) -> dict[str, int]:
    extra = sum(verdicts) - sum(labels)
    return {"false_passes": max(extra, 0), "false_fails": max(-extra, 0)}
