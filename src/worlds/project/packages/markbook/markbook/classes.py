"""Figures for a whole class."""


def median(marks):
    """With an even count, halfway between the middle two."""
    ordered, middle = sorted(marks), len(marks) // 2
    return (ordered[middle] + ordered[-middle - 1]) / 2


def place(mark, marks):
    """Equal marks share a place, and the places after them are skipped: 1, 2, 2, 4."""
    return 1 + sum(other > mark for other in marks)
