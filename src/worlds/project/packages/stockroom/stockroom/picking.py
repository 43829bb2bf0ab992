"""Which batches and shelves an order is picked from."""


def next_batch(batches):
    """The one that expires first. Each is (name, ISO date), or (name, None) if it keeps for ever."""
    return min(batches, key=lambda batch: (batch[1] is None, batch[1] or ""))[0]


def walking_order(shelves):
    """By aisle letter, then by shelf number."""
    return sorted(shelves, key=lambda shelf: (shelf[0], int(shelf[1:])))


def can_fill(stock, order):
    return all(stock.get(code, 0) >= count for code, count in order.items())
