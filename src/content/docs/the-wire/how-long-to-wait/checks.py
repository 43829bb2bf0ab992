from types import ModuleType

from checking import Draw, same


def expect(code: ModuleType, given: tuple[int, int, float | None], wanted: float | None, why: str) -> None:
    got = code.wait_for(*given)
    assert got == wanted, f"`wait_for{given}` gave `{got!r}`, not `{wanted}`. {why}"


def check_backoff(code: ModuleType) -> None:
    """The wait starts at 1 second, and doubles."""
    for failures, wanted in [(1, 1), (2, 2), (3, 4), (4, 8)]:
        expect(code, (503, failures, None), wanted, "The wait doubles: 1, 2, 4, 8.")


def check_giving_up(code: ModuleType) -> None:
    """It gives up when waiting cannot help, or has not helped."""
    expect(code, (400, 1, None), None, "A wrong request stays wrong.")
    expect(code, (503, 5, None), None, "That was the fifth failure.")


def check_retry_after(code: ModuleType) -> None:
    """It takes the longer of the two waits."""
    expect(code, (429, 1, 20), 20, "The provider asked for 20 seconds.")
    expect(code, (429, 4, 2), 8, "Your own wait is longer, and the short ones have not worked.")


def check_any_failure(code: ModuleType, solution: ModuleType, draw: Draw) -> None:
    """It handles any failure."""
    status = draw.one_of(500, 429, 400, 401, 428, 499, 502, 529)
    same(code.wait_for, solution.wait_for, status, draw.number(1, 6), draw.one_of(None, 0, 1.5, 30))
