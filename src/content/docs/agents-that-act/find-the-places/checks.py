from types import ModuleType

from checking import Draw, same


def expect(code: ModuleType, text: str, old: str, wanted: list[int], why: str) -> None:
    got = code.places(text, old)
    assert got == wanted, f"`places({text!r}, {old!r})` gave `{got!r}`, not `{wanted}`. {why}"


def check_lines(code: ModuleType) -> None:
    """It finds every match, or none."""
    expect(code, "x = 1\ny = 2\nx = 1", "x = 1", [1, 3], "Lines count from 1.")
    expect(code, "x = 1", "x=1", [], "Spaces matter.")


def check_spanning(code: ModuleType) -> None:
    """A match may span lines."""
    expect(code, "a\nb\nc", "b\nc", [2], "This match spans two lines, and begins on line 2.")


def check_crowded(code: ModuleType) -> None:
    """Matches may share a line, or overlap."""
    expect(code, "x + x", "x", [1, 1], "Both matches are on line 1.")
    expect(code, "go\ngo\ngo", "go\ngo", [1, 2], "These two overlap, and either could be meant.")


def check_any_text(code: ModuleType, solution: ModuleType, draw: Draw) -> None:
    """It is right for any text."""

    def letter() -> str:
        return draw.one_of("a", ".", "\n")

    same(code.places, solution.places, "".join(draw.some(letter, most=12)), "".join(draw.some(letter, 1, 2)))
