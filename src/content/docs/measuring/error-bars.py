import random
from statistics import fmean, stdev

# B's pass rate less A's, in points, on each of 40 tasks with five trials each.
GAPS = [0] * 14 + [20] * 11 + [-20] * 5 + [40] * 6 + [-40] * 2 + [60] * 2
print(f"B leads by {fmean(GAPS):.0f} points")

again = sorted(fmean(random.choices(GAPS, k=len(GAPS))) for _ in range(1000))
print(f"By bootstrap: plausibly {again[25]:.0f} to {again[-26]:.0f}")

margin = 2 * stdev(GAPS) / len(GAPS) ** 0.5
print(f"By formula: plausibly {fmean(GAPS) - margin:.0f} to {fmean(GAPS) + margin:.0f}")
