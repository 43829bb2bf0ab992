from types import ModuleType

from checking import Draw, same

type Files = dict[str, str]


def expect(code: ModuleType, before: Files, after: Files, wanted: Files, why: str) -> None:
    got = code.changes(dict(before), dict(after))
    assert got == wanted, f"`changes({before}, {after})` gave `{got!r}`, not `{wanted}`. {why}"


def check_changed(code: ModuleType) -> None:
    """It lists a changed file, and leaves out the rest."""
    expect(code, {"a": "1", "b": "2"}, {"a": "1", "b": "3"}, {"b": "changed"}, "Only `b` differs.")


def check_deleted_and_added(code: ModuleType) -> None:
    """It sees files go and come."""
    expect(code, {"a": "1"}, {}, {"a": "deleted"}, "The file has gone.")
    expect(code, {}, {"a": "1"}, {"a": "added"}, "A new file can switch the tests off.")
    expect(code, {"a": "1"}, {"a": ""}, {"a": "changed"}, "An empty file is still a file.")


def check_any_files(code: ModuleType, solution: ModuleType, draw: Draw) -> None:
    """It compares any two copies."""

    def files() -> Files:
        return {path: draw.one_of("1", "2", "") for path in "abcd" if draw.flag()}

    same(code.changes, solution.changes, files(), files())
