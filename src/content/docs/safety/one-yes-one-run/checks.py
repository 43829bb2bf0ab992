from types import ModuleType

from checking import Draw, same


def expect(code: ModuleType, log: list[tuple[str, str]], wanted: list[str], why: str) -> None:
    got = code.unapproved(list(log))
    assert got == wanted, f"`unapproved({log})` gave `{got!r}`, not `{wanted}`. {why}"


def check_exact(code: ModuleType) -> None:
    """A run needs an earlier yes for that very command."""
    expect(code, [("yes", "rm a"), ("run", "rm a")], [], "That run was approved.")
    expect(code, [("yes", "rm a"), ("run", "rm a b")], ["rm a b"], "The yes was for another command.")
    expect(code, [("no", "rm a"), ("run", "rm a")], ["rm a"], "The answer was no.")
    expect(code, [("run", "rm a"), ("yes", "rm a")], ["rm a"], "The yes came too late.")


def check_once(code: ModuleType) -> None:
    """One yes covers one run."""
    yes, run = ("yes", "rm a"), ("run", "rm a")
    expect(code, [yes, run, run], ["rm a"], "The first run used the yes up.")
    expect(code, [yes, yes, run, run], [], "Two yeses cover two runs.")


def check_any_log(code: ModuleType, solution: ModuleType, draw: Draw) -> None:
    """It audits any log."""
    log = draw.some(lambda: (draw.one_of("run", "run", "yes", "yes", "no"), draw.one_of("rm a", "rm a b")))
    same(code.unapproved, solution.unapproved, log)
