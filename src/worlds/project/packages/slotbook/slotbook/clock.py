"""Times of day, as minutes since midnight."""


def from_twelve_hour(hour, minute, half):
    """`half` is 'am' or 'pm'."""
    hour = hour % 12 + (12 if half == "pm" else 0)
    return hour * 60 + minute


def minutes_between(start, end):
    """A shift that ends before it starts runs past midnight."""
    return (end - start) % 1440


def clock_text(minutes):
    hour, minute = divmod(minutes, 60)
    return f"{hour:02d}:{minute:02d}"
