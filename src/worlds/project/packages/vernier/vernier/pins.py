"""Reads a list of pinned packages."""

import re


def pinned_lines(text):
    """Without comments and empty lines."""
    lines = [line.partition("#")[0].strip() for line in text.splitlines()]
    return [line for line in lines if line]


def canonical_name(name):
    """Letter case, and any run of dots, hyphens and underscores, make no difference."""
    return re.sub(r"[-_.]+", "-", name).lower()


def split_pin(line):
    name, _, version = line.partition("==")
    return name.strip(), version.strip() or None
