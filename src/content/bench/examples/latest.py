import json
from pathlib import Path

MAX_MESSAGE_CHARACTERS = 200
MAX_NOTE_CHARACTERS = 5_000


class Memory:
    """Keeps as many of the latest messages as a test's budget can pay for."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "latest.json"

    def remember(self, time: str, message: str) -> None:
        notes = [*self.recall(""), f"[{time[:10]}] {message[:MAX_MESSAGE_CHARACTERS]}"]
        while sum(map(len, notes)) > MAX_NOTE_CHARACTERS:
            notes.pop(0)
        self.path.write_text(json.dumps(notes))

    def recall(self, request: str) -> list[str]:
        return json.loads(self.path.read_text()) if self.path.exists() else []
