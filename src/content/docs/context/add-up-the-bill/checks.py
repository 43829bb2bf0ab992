from types import ModuleType

from checking import Draw, same


def check_one_step(code: ModuleType) -> None:
    """A run of one step sends only the first request."""
    got = code.total_sent(200, 1000, 1)
    assert got == 200, (
        f"`total_sent(200, 1000, 1)` gave {got}, not 200. At step 1, nothing has been added yet."
    )


def check_three_steps(code: ModuleType) -> None:
    """Every step pays for the whole list."""
    got = code.total_sent(200, 1000, 3)
    assert got != 2200, "2200 is the size of the last request. The two requests before it were paid for too."
    assert got != 3200, "3200 counts the first 200 tokens once. They are sent again at every step."
    assert got == 3600, f"Three steps send 200, 1200 and 2200 tokens. That makes 3600, but you gave {got}."


def check_any_run(code: ModuleType, solution: ModuleType, draw: Draw) -> None:
    """It works for a run of any length."""
    first, growth, steps = draw.number(1, 500), draw.number(0, 1000), draw.number(0, 30)
    same(code.total_sent, solution.total_sent, first, growth, steps)
