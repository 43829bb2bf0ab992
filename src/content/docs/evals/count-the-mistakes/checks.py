from types import ModuleType

from checking import Draw, same


def counts(false_passes: int, false_fails: int) -> dict[str, int]:
    return {"false_passes": false_passes, "false_fails": false_fails}


def check_false_pass(code: ModuleType) -> None:
    """A bad run that was passed is a false pass."""
    got = code.mistakes([True], [False])
    assert got != counts(0, 1), "They are the wrong way round. A false pass is a pass that was not deserved."
    assert got == counts(1, 0), f"A bad run was passed. That is one false pass, but you gave `{got}`."


def check_false_fail(code: ModuleType) -> None:
    """A good run that was failed is a false fail."""
    got = code.mistakes([False], [True])
    assert got == counts(0, 1), f"A good run was failed. That is one false fail, but you gave `{got}`."


def check_many(code: ModuleType) -> None:
    """Each run is compared with its own label."""
    got = code.mistakes([True, False], [True, False])
    assert got == counts(0, 0), f"Both verdicts match their labels, but you gave `{got}`."
    got = code.mistakes([True, True, False, True], [False, False, True, True])
    assert got == counts(2, 1), (
        f"Two bad runs were passed and one good run was failed. Mistakes do not cancel out. You gave `{got}`."
    )


def check_any_runs(code: ModuleType, solution: ModuleType, draw: Draw) -> None:
    """It works for any number of runs."""
    pairs = draw.some(lambda: (draw.flag(), draw.flag()))
    same(code.mistakes, solution.mistakes, [pair[0] for pair in pairs], [pair[1] for pair in pairs])
