from sandbox.engine import ask


def _text(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise TypeError(f"A memory {what} must be a string, not {type(value).__name__}. Try `str(...)`.")
    return value


class Memory:
    """A small store of text that outlives a session."""

    def save(self, key: str, text: str) -> None:
        """Store `text` in place of whatever `key` held. Raises `MemoryFull` or `MemoryReadOnly`."""
        ask("memory.save", {"key": _text(key, "key"), "text": _text(text, "value")})

    def get(self, key: str) -> str | None:
        """The text under `key`, or `None`."""
        return ask("memory.get", {"key": _text(key, "key")})

    def keys(self) -> list[str]:
        """Every key, oldest first."""
        return ask("memory.keys", {})

    def delete(self, key: str) -> None:
        """Free the room that `key` takes, if any. Raises `MemoryReadOnly`."""
        ask("memory.delete", {"key": _text(key, "key")})
