# ---
# says: "the wrong way round"
# ---
def mistakes(verdicts: list[bool], labels: list[bool]) -> dict[str, int]:
    pairs = list(zip(verdicts, labels, strict=True))
    return {"false_passes": pairs.count((False, True)), "false_fails": pairs.count((True, False))}
