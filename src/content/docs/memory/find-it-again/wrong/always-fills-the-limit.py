# ---
# says: "shares no word"
# ---
import re

COMMON = {"the", "a", "is", "what", "for", "of", "our"}


def words(text: str) -> set[str]:
    """The words of a text, in lower case, without the common ones."""
    return set(re.findall(r"\w+", text.lower())) - COMMON


def recall(question: str, notes: list[str], limit: int) -> list[str]:
    return sorted(notes, key=lambda note: -len(words(note) & words(question)))[:limit]
