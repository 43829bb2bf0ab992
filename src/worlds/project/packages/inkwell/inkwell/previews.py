"""What a list of articles shows of each."""

import math


def shortened(text, limit):
    """At most `limit` characters, the three dots included."""
    if len(text) <= limit:
        return text
    return text[: limit - 3].rstrip() + "..."


def word_count(text):
    """Any white space parts two words."""
    return len(text.split())


def reading_minutes(words):
    return max(1, math.ceil(words / 200))
