"""Prices are whole cents, so that sums are exact."""


def parse_price(text):
    """'$1,299.50' is 129950. The cents may be short or missing."""
    digits = text.strip().lstrip("$").replace(",", "")
    dollars, _, cents = digits.partition(".")
    return int(dollars or 0) * 100 + int(cents.ljust(2, "0"))


def format_price(cents):
    """A refund has its minus before the dollar sign."""
    sign = "-" if cents < 0 else ""
    dollars, rest = divmod(abs(cents), 100)
    return f"{sign}${dollars:,}.{rest:02d}"


def discounted(cents, percent):
    """Half a cent rounds up."""
    return (cents * (100 - percent) + 50) // 100
