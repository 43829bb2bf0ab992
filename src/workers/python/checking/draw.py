"""Seeded inputs for a check, and the search for the smallest one that fails it."""

import random
from collections.abc import Callable, Iterator

INPUTS = 200
_MAX_SHRINKING_TRIES = 1_500
_LONGEST_CUT = 8


class Draw:
    """Makes an input from a row of whole numbers. Fewer and smaller numbers give a simpler input."""

    def __init__(self, choose: Callable[[int], int]) -> None:
        self._choose = choose
        self.choices: list[int] = []

    def number(self, low: int, high: int) -> int:
        """A whole number, both ends included. `low` is the simplest."""
        self.choices.append(min(self._choose(high - low), high - low))
        return low + self.choices[-1]

    def one_of[T](self, *options: T) -> T:
        """One of the options. The first is the simplest."""
        return options[self.number(0, len(options) - 1)]

    def flag(self) -> bool:
        """`False`, which is simpler, or `True`."""
        return self.one_of(False, True)

    def some[T](self, make: Callable[[], T], least: int = 0, most: int = 8) -> list[T]:
        """A list of what `make` gives."""
        items = [make() for _ in range(least)]
        # Each item has a choice of its own before it, so that cutting both out leaves the rest as they were.
        while len(items) < most and self.number(0, max(2, most - least)):
            items.append(make())
        return items


def _replaying(choices: list[int]) -> Draw:
    waiting = iter(choices)
    return Draw(lambda _most: next(waiting, 0))


def _simpler(choices: list[int]) -> Iterator[list[int]]:
    for length in range(_LONGEST_CUT, 0, -1):
        for start in range(len(choices) - length + 1):
            yield choices[:start] + choices[start + length :]
    for place, choice in enumerate(choices):
        for smaller in sorted({0, 1, choice // 2, choice - 1}):
            if 0 <= smaller < choice:
                yield [*choices[:place], smaller, *choices[place + 1 :]]
    # Two choices that must stay equal, such as one id in two places, can only fall together.
    for choice in sorted(set(choices) - {0}):
        yield [0 if other == choice else other for other in choices]


def _shrunk(choices: list[int], fails: Callable[[Draw], bool]) -> list[int]:
    candidates = _simpler(choices)
    for _ in range(_MAX_SHRINKING_TRIES):
        if (candidate := next(candidates, None)) is None:
            break
        draw = _replaying(candidate)
        if fails(draw) and (len(draw.choices), draw.choices) < (len(choices), choices):
            choices = draw.choices
            candidates = _simpler(choices)
    return choices


def smallest_failure(fails: Callable[[Draw], bool], seed: str) -> Draw | None:
    """A fresh `Draw` that gives the smallest failing input found, or `None` if every input passes."""
    dice = random.Random(seed)
    for _ in range(INPUTS):
        draw = Draw(lambda most: dice.randint(0, most))
        if fails(draw):
            return _replaying(_shrunk(draw.choices, fails))
    return None
