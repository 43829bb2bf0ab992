# ---
# says: "two readings say"
# ---
def settle(readings: list[str | None]) -> str | None:
    return readings[0]


print(settle(["63", "42", "42"]))
print(settle(["63", "42", "17"]))
print(settle([None, None, "42"]))
