"""The addresses and labels under a list of results."""

from urllib.parse import urlencode


def page_link(path, query, page):
    """Keeps the rest of the query, and leaves the caller's dict alone."""
    wanted = {**query, "page": page}
    return f"{path}?{urlencode(wanted)}"


def asked_page(text):
    """Anything that is no page number means the first page."""
    return max(1, int(text)) if text.isdecimal() else 1


def range_label(page, size, total):
    first = (page - 1) * size + 1
    return f"{first}-{min(page * size, total)} of {total}"
