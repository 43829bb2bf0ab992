import re
from types import ModuleType

from checking import Draw


def letters(count: int) -> list[str]:
    return list("abcdefghijklmnopqrstuvwxyz"[:count])


def check_short(code: ModuleType) -> None:
    """A result that fits is left as it is."""
    for count in [2, 5]:
        text = "\n".join(letters(count))
        got = code.clip(text, 5)
        assert got == text, f"Nothing was cut from {count} lines with a limit of 5, yet you gave `{got!r}`."


def check_long(code: ModuleType) -> None:
    """A longer one keeps its first lines, and gains one more."""
    got = str(code.clip("\n".join(letters(12)), 5)).splitlines()
    assert got[:5] == letters(5), f"With a limit of 5, keep the first 5 lines. You kept `{got[:5]}`."
    assert len(got) > 5, "The model cannot tell that anything is missing. Add a last line that says so."
    assert len(got) == 6, f"There should be 5 lines and one note, but there are {len(got)} lines."


def check_note(code: ModuleType) -> None:
    """That line says how many were left out."""
    for count, limit in [(12, 5), (26, 3)]:
        note = code.clip("\n".join(letters(count)), limit).splitlines()[-1]
        assert str(count - limit) in re.findall(r"\d+", note), (
            f"With {count} lines and a limit of {limit}, the note should hold {count - limit}, "
            f"the number left out. It reads `{note}`."
        )


def check_any_result(code: ModuleType, draw: Draw) -> None:
    """It works for any result and any limit."""
    lines = [*draw.some(lambda: draw.one_of("a", "b", "", "  c"), most=12), "z"]
    text, limit = "\n".join(lines), draw.number(1, 8)
    got = code.clip(text, limit)
    gave = f"`clip({text!r}, {limit})` gave `{got!r}`."
    if len(lines) <= limit:
        assert got == text, f"{gave} The result fits, so leave it as it is."
        return
    *kept, note = got.splitlines()
    assert kept == lines[:limit], f"{gave} It should be `{lines[:limit]}`, and then one line of note."
    left_out = len(lines) - limit
    assert str(left_out) in re.findall(r"\d+", note), f"{gave} The note should hold {left_out}."
