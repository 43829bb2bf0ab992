from types import ModuleType

from checking import Draw, same

ROLES = ["user", "assistant", "tool", "tool", "assistant", "user"]


def expect(code: ModuleType, keep: int, wanted: int, why: str) -> None:
    got = code.first_kept(list(ROLES), keep)
    assert got == wanted, f"`first_kept({ROLES}, {keep})` gave `{got!r}`, not `{wanted}`. {why}"


def check_safe_already(code: ModuleType) -> None:
    """A safe cut stays where it is."""
    expect(code, 1, 5, "The last message can stand alone.")
    expect(code, 2, 4, "These two hold no tool result.")


def check_results(code: ModuleType) -> None:
    """A result stays with the reply that asked for it."""
    expect(code, 4, 1, "The result at index 2 would lose the reply that asked for it.")
    expect(code, 3, 1, "One reply asked for both results, so go back past both.")


def check_short(code: ModuleType) -> None:
    """A short conversation is kept whole."""
    expect(code, 9, 0, "There are only six messages, and an index below 0 would count from the end.")


def check_any_conversation(code: ModuleType, solution: ModuleType, draw: Draw) -> None:
    """It cuts any conversation."""
    turns = draw.some(lambda: draw.one_of(["user"], ["assistant", *["tool"] * draw.number(0, 4)]), most=4)
    roles = ["user", *(role for turn in turns for role in turn)]
    same(code.first_kept, solution.first_kept, roles, draw.number(1, 8))
