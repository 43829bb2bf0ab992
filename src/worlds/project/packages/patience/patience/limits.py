"""Keeps a client under a rate limit. Times are in seconds."""


def refilled(tokens, elapsed, rate, capacity):
    """A bucket never overflows, and a clock that steps back takes nothing out."""
    return min(capacity, tokens + max(0, elapsed) * rate)


def in_window(times, now, window):
    """The calls that still count. One that is exactly `window` old does not."""
    return [time for time in times if now - time < window]


def may_call(recent, limit):
    return len(recent) < limit
