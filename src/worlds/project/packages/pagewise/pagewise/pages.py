"""Splits a list of results into pages, which count from 1."""


def page_count(total, size):
    """An empty list still has one page."""
    return max(1, (total + size - 1) // size)


def page_of(items, page, size):
    """The items on one page."""
    start = (page - 1) * size
    return items[start : start + size]


def nearby_pages(page, last):
    """The page and up to two on each side of it."""
    return list(range(max(1, page - 2), min(last, page + 2) + 1))
