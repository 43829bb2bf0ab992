# ---
# says: "That is one false pass"
# ---
def mistakes(verdicts: list[bool], labels: list[bool]) -> dict[str, int]:
    return {"false_passes": 0, "false_fails": 0}


verdicts = [True, True, False, True, False]
labels = [True, False, True, False, False]
print(mistakes(verdicts, labels))
