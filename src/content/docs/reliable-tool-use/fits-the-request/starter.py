# ---
# says: "This result was cut short"
# ---
def fits(result: str, start: int, end: int) -> bool:
    return not result.startswith("ERROR:")


print(fits("4: a\n5: b\n6: c", 4, 6))
print(fits("4: a\n5: b\n[result cut short]", 4, 6))
print(fits("1: a\n2: b\n3: c", 4, 6))
