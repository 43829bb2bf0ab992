def mistakes(verdicts: list[bool], labels: list[bool]) -> dict[str, int]:
    pairs = list(zip(verdicts, labels, strict=True))
    return {"false_fails": pairs.count((False, True)), "false_passes": pairs.count((True, False))}
