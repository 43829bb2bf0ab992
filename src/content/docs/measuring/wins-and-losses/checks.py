from types import ModuleType

from checking import Draw, same

type Trials = dict[str, list[bool]]


def expect(code: ModuleType, a: Trials, b: Trials, wanted: tuple[int, int], why: str) -> None:
    got = code.wins_and_losses(a, b)
    assert got == wanted, f"`wins_and_losses({a}, {b})` gave `{got!r}`, not `{wanted}`. {why}"


def check_tasks(code: ModuleType) -> None:
    """It counts tasks, not trials."""
    expect(code, {"t": [False, False]}, {"t": [True, True]}, (1, 0), "One task has one vote.")
    expect(code, {"t": [True, False]}, {"t": [False, True]}, (0, 0), "Equal rates are a tie.")


def check_rates(code: ModuleType) -> None:
    """It compares rates, on the tasks that both tried."""
    why = "B has more passes, but a lower rate."
    expect(code, {"t": [True]}, {"t": [True, True, False]}, (0, 1), why)
    expect(code, {"t": [True]}, {"u": [True]}, (0, 0), "They share no task.")


def check_any_results(code: ModuleType, solution: ModuleType, draw: Draw) -> None:
    """It counts any results."""

    def results() -> Trials:
        return {task: draw.some(draw.flag, 1, 4) for task in "tuvw" if draw.number(0, 3)}

    same(code.wins_and_losses, solution.wins_and_losses, results(), results())
