"""Stock is a dict from an item's code to its count."""


def received(stock, code, count):
    """The stock after a delivery."""
    return {**stock, code: stock.get(code, 0) + count}


def running_low(stock, minimums):
    """Codes at or under their minimum, in order. An item that is not in stock has a count of 0."""
    return sorted(code for code in minimums if stock.get(code, 0) <= minimums[code])


def boxes_to_order(have, want, per_box):
    """Enough whole boxes to reach `want`."""
    return max(0, -((have - want) // per_box))
