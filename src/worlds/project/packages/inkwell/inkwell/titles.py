"""Turns an article's title into its address and its labels."""

import re


def slug(title):
    """Lower-case words and numbers, joined by single hyphens."""
    hyphenated = re.sub(r"[^a-z0-9]+", "-", title.lower())
    return hyphenated.strip("-")


def free_slug(wanted, taken):
    """`wanted`, or the first of `wanted-2`, `wanted-3`, ... that is not taken."""
    candidate, number = wanted, 2
    while candidate in taken:
        candidate, number = f"{wanted}-{number}", number + 1
    return candidate


def capitalised(title):
    """Each word starts with a capital. Its other letters stay as they are."""
    return " ".join(word[:1].upper() + word[1:] for word in title.split(" "))
