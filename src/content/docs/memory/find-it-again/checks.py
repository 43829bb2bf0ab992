from types import ModuleType

from checking import Draw, same

NOTES = ["bin day: Tuesday", "guest room key: blue", "spare car key: drawer", "car colour: red"]


def check_best(code: ModuleType) -> None:
    """The best match comes first."""
    got = code.recall("Where is the spare car key?", list(NOTES), 2)
    assert got and got[0] == NOTES[2], (
        f"For a question about the spare car key, `{NOTES[2]}` shares the most words. You gave `{got}`."
    )


def check_limit(code: ModuleType) -> None:
    """It returns as many related notes as the limit allows."""
    for limit, wanted in [(1, 1), (2, 2), (3, 3)]:
        got = code.recall("Where is the spare car key?", list(NOTES), limit)
        assert len(got) == wanted, f"Three notes are related and the limit is {limit}, but you gave `{got}`."


def check_unrelated(code: ModuleType) -> None:
    """Unrelated notes are left out."""
    got = code.recall("What is the alarm code?", list(NOTES), 2)
    assert got == [], f"A question about the alarm code shares no word with any note, but you gave `{got}`."
    got = code.recall("When is bin day?", list(NOTES), 3)
    assert got == [NOTES[0]], f"Only one note is about bin day, but you gave `{got}`."


def check_any_notes(code: ModuleType, solution: ModuleType, draw: Draw) -> None:
    """It works for any question and any notes."""

    def subject() -> str:
        return " ".join(draw.some(lambda: draw.one_of("car", "key", "Spare", "the", "card", "bin"), 1, 3))

    question = f"What is {subject()}?"
    notes = [f"{words}: {number}" for number, words in enumerate(draw.some(subject), 1)]
    shared = {note: len(solution.words(note) & solution.words(question)) for note in notes}

    def scores(found: list[str]) -> tuple[list[int | None], int]:
        """Notes that share as many words may come in either order."""
        return [shared.get(note) for note in found], len(set(found))

    advice = "Rank the notes by how many words they share with the question."
    same(code.recall, solution.recall, question, notes, draw.number(1, 4), view=scores, advice=advice)
