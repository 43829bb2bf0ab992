"""Version numbers such as 1.4.2, with an optional v in front."""


def parts(version):
    """Always three numbers: '2.1' is (2, 1, 0)."""
    numbers = [int(part) for part in version.removeprefix("v").split(".")]
    return tuple(numbers + [0] * (3 - len(numbers)))


def newest(versions):
    """The highest, as it was written."""
    return max(versions, key=parts)


def bumped(version, level):
    """Level 0 is major, 1 is minor and 2 is patch. What follows it starts again."""
    numbers = parts(version)
    raised = [*numbers[:level], numbers[level] + 1, 0, 0][:3]
    return ".".join(map(str, raised))
