from collections import Counter


def settle(readings: list[str | None]) -> str | None:
    top = Counter(value for value in readings if value is not None).most_common(2)
    if top and top[0][1] >= 2 and (len(top) == 1 or top[0][1] > top[1][1]):
        return top[0][0]
