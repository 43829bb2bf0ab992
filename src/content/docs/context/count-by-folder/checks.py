from types import ModuleType

from checking import Draw, same


def check_folders(code: ModuleType) -> None:
    """Lines are counted by the first folder of their path."""
    got = code.count_by_folder("doc/a.rst:1:N = 2\ndoc/en/b.rst:9:N = 2\nsrc/doc/c.py:4:N = 7")
    assert got, "The dictionary is still empty. Add one to a folder's count for each line."
    assert got == {"doc": 2, "src": 1}, f"Two lines are from `doc` and one is from `src`. You gave `{got}`."


def check_top(code: ModuleType) -> None:
    """A file in no folder counts under `"."`."""
    got = code.count_by_folder("tox.ini:2:min_version = 4")
    assert got == {".": 1}, f"`tox.ini` is in no folder, so the counts should be `{{'.': 1}}`, not `{got}`."


def check_text(code: ModuleType) -> None:
    """Only the path counts, and not the text of the line."""
    got = code.count_by_folder("tox.ini:3:work_dir = doc/envs")
    assert got == {".": 1}, (
        f"`tox.ini:3:work_dir = doc/envs` gave `{got}`. Take the path first: it ends at the first colon."
    )


def check_any_result(code: ModuleType, solution: ModuleType, draw: Draw) -> None:
    """It works for any search result."""

    def line() -> str:
        folders = draw.some(lambda: draw.one_of("src", "doc", "old tests", ".github"), most=2)
        path = "/".join([*folders, draw.one_of("a.py", "Makefile", "read me.txt")])
        return f"{path}:{draw.number(1, 20)}:{draw.one_of('N = 2', 'see doc/b.rst', 'url: a/b', '')}"

    same(code.count_by_folder, solution.count_by_folder, "\n".join(draw.some(line, least=1)))
