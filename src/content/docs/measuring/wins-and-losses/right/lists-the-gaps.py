from statistics import fmean


def wins_and_losses(a: dict, b: dict) -> tuple[int, int]:
    gaps = [fmean(b[task]) - fmean(a[task]) for task in a.keys() & b.keys()]
    return sum(gap > 0 for gap in gaps), sum(gap < 0 for gap in gaps)
