from types import ModuleType

from checking import Draw, same


def expect(code: ModuleType, readings: list[str | None], wanted: str | None, why: str) -> None:
    got = code.settle(list(readings))
    assert got == wanted, f"`settle({readings})` gave `{got!r}`, not `{wanted!r}`. {why}"


def check_winner(code: ModuleType) -> None:
    """The value with the most votes wins."""
    expect(code, ["63", "42", "42"], "42", "Here two readings say 42.")
    expect(code, ["9", "9", "5", "5", "5"], "5", "Three votes beat two.")
    expect(code, ["8", "5", "2", "5", "1"], "5", "The winner needs the most votes, not half of them.")


def check_no_winner(code: ModuleType) -> None:
    """One vote is not enough, and a tie settles nothing."""
    expect(code, ["63", "42", "17"], None, "No two of them agree.")
    expect(code, ["63"], None, "Nothing confirms it.")
    expect(code, ["9", "9", "5", "5"], None, "It is a tie.")


def check_failures(code: ModuleType) -> None:
    """Failed calls are left out."""
    expect(code, [None, None, None, "42", "42"], "42", "A failed call has no vote.")
    expect(code, [None, None], None, "Every call failed.")


def check_any_vote(code: ModuleType, solution: ModuleType, draw: Draw) -> None:
    """It settles any vote."""
    same(code.settle, solution.settle, draw.some(lambda: draw.one_of("42", "63", "17", None), most=10))
