"""When to send a failed request again."""


def delay(attempt, cap):
    """1, 2, 4, 8, ... seconds, from attempt 1, and never more than `cap`."""
    return min(cap, 2 ** (attempt - 1))


def worth_retrying(status):
    """Too many requests, and any server error but 501, which never changes."""
    return status == 429 or (status >= 500 and status != 501)


def asked_wait(headers):
    """The server's Retry-After, in any letter case, or None."""
    by_name = {name.lower(): value for name, value in headers.items()}
    return int(by_name["retry-after"]) if "retry-after" in by_name else None
