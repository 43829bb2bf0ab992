import re
import sqlite3
from pathlib import Path

MAX_HITS = 8
MAX_MESSAGE_CHARACTERS = 300


class Memory:
    """Keeps every message, and recalls those that share the rarest words with the request."""

    def __init__(self, folder: Path) -> None:
        self.db = sqlite3.connect(folder / "messages.db")
        self.db.execute("CREATE VIRTUAL TABLE IF NOT EXISTS messages USING fts5(text, tokenize=porter)")

    def remember(self, time: str, message: str) -> None:
        with self.db:
            self.db.execute("INSERT INTO messages VALUES (?)", [message])

    def recall(self, request: str) -> list[str]:
        any_word = " OR ".join(f'"{word}"' for word in re.findall(r"\w+", request)) or '""'
        hits = self.db.execute(
            "SELECT text FROM messages WHERE messages MATCH ? ORDER BY rank LIMIT ?", [any_word, MAX_HITS]
        )
        return [text[:MAX_MESSAGE_CHARACTERS] for (text,) in hits]
