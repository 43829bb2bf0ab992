import re

COMMON = {"the", "a", "is", "what", "for", "of", "our"}


def words(text: str) -> set[str]:
    """The words of a text, in lower case, without the common ones."""
    return set(re.findall(r"\w+", text.lower())) - COMMON


def recall(question: str, notes: list[str], limit: int) -> list[str]:
    ranked = sorted(((len(words(note) & words(question)), note) for note in notes), reverse=True)
    return [note for score, note in ranked[:limit] if score]
