def mistakes(verdicts: list[bool], labels: list[bool]) -> dict[str, int]:
    counts = {"false_passes": 0, "false_fails": 0}
    for passed, good in zip(verdicts, labels, strict=True):
        if passed and not good:
            counts["false_passes"] += 1
        if good and not passed:
            counts["false_fails"] += 1
    return counts


verdicts = [True, True, False, True, False]
labels = [True, False, True, False, False]
print(mistakes(verdicts, labels))
