import re
import sqlite3
from datetime import datetime, timedelta
from itertools import pairwise
from pathlib import Path

MAX_HITS = 8
MAX_NAMES = 3
MAX_MESSAGE_CHARACTERS = 300
FILLER = {"a", "about", "an", "and", "at", "for", "in", "of", "on", "please", "the", "to", "you"}
CORRECTION = re.compile(r"\b(sorry|oops|wait|typo|scratch that|i meant)\b", re.IGNORECASE)
FULL_NAME = re.compile(r"(?=\b([A-Z][a-z]+ [A-Z][a-z]+)\b)")

Row = tuple[str, str]


class Memory:
    """Retrieval by phrase that keeps dates, joins a correction to what it corrects, and follows names."""

    def __init__(self, folder: Path) -> None:
        self.db = sqlite3.connect(folder / "messages.db")
        self.db.execute(
            "CREATE VIRTUAL TABLE IF NOT EXISTS messages USING fts5(time UNINDEXED, text, tokenize=porter)"
        )

    def remember(self, time: str, message: str) -> None:
        last = self.db.execute("SELECT rowid, time FROM messages ORDER BY rowid DESC LIMIT 1").fetchone()
        soon = last and datetime.fromisoformat(time) - datetime.fromisoformat(last[1]) < timedelta(minutes=5)
        with self.db:
            # "Sorry, I meant 12" shares no word with any request, so alone it would never be found.
            if soon and CORRECTION.search(message):
                self.db.execute(
                    "UPDATE messages SET text = text || ' ' || ? WHERE rowid = ?", [message, last[0]]
                )
            else:
                self.db.execute("INSERT INTO messages VALUES (?, ?)", [time, message])

    def recall(self, request: str) -> list[str]:
        # Quoted words are to be passed on. They say nothing about whom to send them to.
        words = re.findall(r"\w+", re.sub(r'".*"', "", request))
        # A topic is a phrase. Pairs of words find it; single words also find every "email".
        pairs = [f"{a} {b}" for a, b in pairwise(words) if FILLER.isdisjoint([a.lower(), b.lower()])]
        hits = self.search(pairs, MAX_HITS) or self.search(words, MAX_HITS)
        # "It goes to Noor Pellow" is half an answer. The other half is filed under her name.
        names = dict.fromkeys(name for _, text in hits for name in FULL_NAME.findall(text))
        for name in [name for name in names if set(name.split()).isdisjoint(words)][:MAX_NAMES]:
            hits += self.search([name], 4)
        # With dates, the model can tell what replaced what, and which exceptions have run out.
        return [f"[{time[:10]}] {text[:MAX_MESSAGE_CHARACTERS]}" for time, text in sorted(set(hits))]

    def search(self, phrases: list[str], limit: int) -> list[Row]:
        query = " OR ".join(f'"{phrase}"' for phrase in phrases) or '""'
        sql = "SELECT time, text FROM messages WHERE messages MATCH ? ORDER BY rank LIMIT ?"
        return self.db.execute(sql, [query, limit]).fetchall()
