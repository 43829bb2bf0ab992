import re

COMMON = {"the", "a", "is", "what", "for", "of", "our"}


def words(text: str) -> set[str]:
    """The words of a text, in lower case, without the common ones."""
    return set(re.findall(r"\w+", text.lower())) - COMMON


def recall(question: str, notes: list[str], limit: int) -> list[str]:
    def shared(note: str) -> int:
        return len(words(note) & words(question))

    related = [note for note in notes if shared(note) > 0]
    return sorted(related, key=shared, reverse=True)[:limit]


NOTES = ["door code: 9020", "laptop password: otter", "wifi password: maple"]
print(recall("What is the password for the wifi?", NOTES, 2))
print(recall("What is the bike lock?", NOTES, 2))
