import re
from types import ModuleType


def numbers(text: object) -> list[str]:
    return re.findall(r"\d+", str(text))


def check_short(code: ModuleType) -> None:
    """The result is short text with the present count, and no other number."""
    got = code.count_stock("TEA")
    assert "31" not in numbers(got), f"`{got}` holds the old count, 31. The model might answer with that."
    assert numbers(got) == ["12"], f"There are 12 of `TEA`. That should be the only number in `{got}`."
    assert isinstance(got, str), "A tool's result must be text. Try an f-string."
    assert len(got) <= 60, f"`{got}` has {len(got)} characters. Keep it to 60."
    none_left = code.count_stock("COFFEE")
    assert numbers(none_left) == ["0"] and not none_left.startswith("ERROR:"), (
        f"There are 0 of `COFFEE`. That is a count like any other, but you gave `{none_left}`."
    )


def check_case(code: ModuleType) -> None:
    """Capitals do not matter."""
    for item in ["tea", "Tea"]:
        assert numbers(code.count_stock(item)) == ["12"], (
            f"`{item}` was not found. The model should not have to know that `inv_q` wants capitals."
        )


def check_error(code: ModuleType) -> None:
    """An unknown item gives an error that helps."""
    got = str(code.count_stock("cofee"))
    assert got.startswith("ERROR:"), (
        f"`cofee` is unknown, so the result should start with `ERROR:`. It is `{got}`."
    )
    assert "cofee" in got.lower(), f"`{got}` does not say which item was not found."
    assert "coffee" in got.lower(), f"`{got}` does not tell the model what it could ask for. List the items."
