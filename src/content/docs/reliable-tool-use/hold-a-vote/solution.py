def settle(readings: list[str | None]) -> str | None:
    values = [value for value in readings if value is not None]
    for value in values:
        rivals = [values.count(other) for other in values if other != value]
        if values.count(value) > max(rivals, default=1):
            return value
    return None


print(settle(["63", "42", "42"]))
print(settle(["63", "42", "17"]))
print(settle([None, None, "42"]))
