"""A span is (start, end) in minutes. It holds its start, and not its end."""


def overlaps(one, other):
    """Back-to-back spans do not overlap."""
    return one[0] < other[1] and other[0] < one[1]


def merged(spans):
    """The fewest spans that cover the same minutes."""
    result = []
    for start, end in sorted(spans):
        if result and start <= result[-1][1]:
            result[-1] = (result[-1][0], max(result[-1][1], end))
        else:
            result.append((start, end))
    return result


def slot_starts(span, length):
    """Where each whole slot of this length begins."""
    start, end = span
    return list(range(start, end - length + 1, length))
