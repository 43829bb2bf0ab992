from types import ModuleType

from checking import Draw, same

type Journal = list[tuple[str, str]]


def expect(code: ModuleType, journal: Journal, wanted: dict[str, str], why: str) -> None:
    got = code.after_a_crash(list(wanted), list(journal))
    assert got == wanted, f"The journal `{journal}` gave `{got!r}`, not `{wanted}`. {why}"


def check_certain(code: ModuleType) -> None:
    """It skips what finished, and runs what never began."""
    journal = [("began", "pay"), ("finished", "pay")]
    expect(code, journal, {"pay": "skip", "book": "run"}, "Only the payment was made.")


def check_doubt(code: ModuleType) -> None:
    """A step that only began is in doubt."""
    expect(code, [("began", "pay")], {"pay": "find out"}, "The payment may or may not have happened.")
    journal = [("began", "pay"), ("began", "book"), ("finished", "book")]
    expect(code, journal, {"pay": "find out", "book": "skip"}, "The open step need not be the last note.")


def check_any_journal(code: ModuleType, solution: ModuleType, draw: Draw) -> None:
    """It reads any journal."""
    steps = ["pay", "book", "email"]
    journal: Journal = []
    for step in draw.some(lambda: draw.one_of(*steps)):
        if ("finished", step) not in journal:
            journal.append(("finished" if ("began", step) in journal and draw.flag() else "began", step))
    same(code.after_a_crash, solution.after_a_crash, steps, journal)
