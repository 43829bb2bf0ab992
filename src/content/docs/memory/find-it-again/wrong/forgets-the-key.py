# ---
# says: "Rank the notes by"
# ---
import re

COMMON = {"the", "a", "is", "what", "for", "of", "our"}


def words(text: str) -> set[str]:
    """The words of a text, in lower case, without the common ones."""
    return set(re.findall(r"\w+", text.lower())) - COMMON


def recall(question: str, notes: list[str], limit: int) -> list[str]:
    def shared(note: str) -> int:
        return len(words(note) & words(question))

    related = [note for note in notes if shared(note) > 0]
    return sorted(related, reverse=True)[:limit]
