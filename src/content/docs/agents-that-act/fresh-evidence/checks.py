from types import ModuleType

from checking import Draw, same


def expect(code: ModuleType, events: list[str], wanted: str, why: str) -> None:
    got = code.what_is_known(list(events))
    assert got == wanted, f"`what_is_known({events})` gave `{got!r}`, not `{wanted!r}`. {why}"


def check_latest_run(code: ModuleType) -> None:
    """The latest test run counts."""
    expect(code, ["fail", "edit", "pass"], "passing", "The latest run passed.")
    expect(code, ["pass", "edit", "fail"], "failing", "The latest run failed.")


def check_edit(code: ModuleType) -> None:
    """An edit puts it in doubt, and a read does not."""
    expect(code, ["pass", "edit"], "unknown", "No test has seen the edit.")
    expect(code, ["fail", "edit"], "unknown", "The edit may have fixed it.")
    expect(code, ["pass", "read"], "passing", "A read changes no file.")


def check_any_run(code: ModuleType, solution: ModuleType, draw: Draw) -> None:
    """It is right for any run, even one with no tests."""
    events = draw.some(lambda: draw.one_of("read", "edit", "pass", "fail"))
    same(code.what_is_known, solution.what_is_known, events)
