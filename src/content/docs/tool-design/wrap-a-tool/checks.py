import re
from types import ModuleType

from checking import Draw

MAX_CHARACTERS = 100
SAYS_IT_FAILED = re.compile(
    r"error|unknown|invalid|unrecogni|fail|sorry|cannot|n['’]t\b|\bnot?\b", re.IGNORECASE
)


def numbers(text: object) -> list[str]:
    return re.findall(r"\d+", str(text))


def check_short(code: ModuleType) -> None:
    """The result is short text with the present count, and no other number."""
    got = code.count_stock("TEA")
    assert "31" not in numbers(got), f"`{got}` holds the old count, 31. The model might answer with that."
    assert numbers(got) == ["12"], f"There are 12 of `TEA`. That should be the only number in `{got}`."
    assert isinstance(got, str), "A tool's result must be text. Try an f-string."
    assert len(got) <= MAX_CHARACTERS, f"`{got}` has {len(got)} characters. Keep it to {MAX_CHARACTERS}."
    none_left = code.count_stock("COFFEE")
    assert numbers(none_left) == ["0"] and "error" not in none_left.lower(), (
        f"There are 0 of `COFFEE`. That is a count like any other, but you gave `{none_left}`."
    )


def check_case(code: ModuleType) -> None:
    """Capitals do not matter."""
    for item in ["tea", "Tea"]:
        assert numbers(code.count_stock(item)) == ["12"], (
            f"`{item}` was not found. The model should not have to know that `inv_q` wants capitals."
        )


def check_error(code: ModuleType, draw: Draw) -> None:
    """An unknown item gives an error that helps."""
    item = draw.one_of("cofee", "milk", "Scones", "JAM")
    got = str(code.count_stock(item))
    assert SAYS_IT_FAILED.search(got), (
        f"`{item}` is unknown, but `{got}` does not say so. Start with `ERROR:`."
    )
    assert item.lower() in got.lower(), f"`{got}` does not say which item was not found. It was `{item}`."
    assert "coffee" in got.lower() and re.search(r"\btea\b", got.lower()), (
        f"`{got}` does not tell the model what it could ask for. List all the items."
    )


def check_any_stock(code: ModuleType, draw: Draw) -> None:
    """It gives the new count when the stock changes."""
    item, count = draw.one_of("tea", "coffee", "TEA", "Coffee"), draw.number(0, 40)
    code.STOCK[item.upper()] = count
    got = code.count_stock(item)
    assert numbers(got) == [str(count)], (
        f"The stock of `{item}` is now {count}, but you gave `{got}`. Ask `inv_q` each time."
    )
