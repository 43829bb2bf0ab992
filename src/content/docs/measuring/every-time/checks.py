from itertools import combinations
from math import isclose
from statistics import fmean
from types import ModuleType

from checking import Draw


def expect(code: ModuleType, tasks: list[list[bool]], k: int, why: str = "") -> None:
    # Every pick is really made, so the formula is checked against the definition.
    wanted = fmean(fmean(map(all, combinations(trials, k))) for trials in tasks)
    got = code.pass_every_time([list(trials) for trials in tasks], k)
    assert isinstance(got, int | float) and isclose(got, wanted, abs_tol=1e-9), (
        f"`pass_every_time({tasks}, {k})` gave `{got!r}`, not `{wanted:.4g}`. {why}"
    )


def check_steady(code: ModuleType) -> None:
    """A steady agent keeps its score."""
    expect(code, [[True, True], [False, False]], 2, "Work it out task by task, and then take the average.")


def check_flaky(code: ModuleType) -> None:
    """A flaky agent loses it."""
    expect(code, [[True, False]], 2, "There is one way to pick two trials, and it holds a failure.")
    expect(code, [[True, True, False]], 2, "Of the three ways to pick two, one has only passes.")


def check_any_trials(code: ModuleType, draw: Draw) -> None:
    """It is right for any trials."""
    k = draw.number(1, 3)
    tasks = draw.some(lambda: draw.some(lambda: draw.one_of(True, True, False), k, 5), 1, 3)
    expect(code, tasks, k)
