"""One student's marks, each out of 100. Excused work is None."""

GRADES = [(90, "A"), (80, "B"), (70, "C"), (60, "D")]


def average(marks):
    """Excused work does not count. A mark of 0 does."""
    counted = [mark for mark in marks if mark is not None]
    return sum(counted) / len(counted)


def without_lowest(marks):
    """Drops one mark, and keeps the rest in order."""
    lowest = marks.index(min(marks))
    return marks[:lowest] + marks[lowest + 1 :]


def after_penalty(mark, days_late):
    """Ten marks off for each day. Early work earns nothing, and no mark is negative."""
    return max(0, mark - 10 * max(0, days_late))


def grade(mark):
    return next((letter for least, letter in GRADES if mark >= least), "F")
