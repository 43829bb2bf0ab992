def fits(result: str, start: int, end: int) -> bool:
    numbers = [line.split(":")[0] for line in result.splitlines()]
    return numbers == [str(number) for number in range(start, end + 1)]


print(fits("4: a\n5: b\n6: c", 4, 6))
print(fits("4: a\n5: b\n[result cut short]", 4, 6))
print(fits("1: a\n2: b\n3: c", 4, 6))
