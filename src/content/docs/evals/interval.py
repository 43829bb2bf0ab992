def interval(passed: int, total: int) -> str:
    """The Wilson interval, at 95%. You need not follow the formula."""
    z = 1.96
    middle = (passed + z * z / 2) / (total + z * z)
    spread = z * (passed * (total - passed) / total + z * z / 4) ** 0.5 / (total + z * z)
    return f"{middle - spread:.0%} to {middle + spread:.0%}"


for passed, total in [(3, 3), (25, 30), (27, 30), (270, 300)]:
    print(f"{passed} of {total}: the true rate is plausibly {interval(passed, total)}")
