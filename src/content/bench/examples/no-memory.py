from pathlib import Path


class Memory:
    """Keeps nothing: the baseline that shows what the requests alone are worth."""

    def __init__(self, folder: Path) -> None:
        pass

    def remember(self, time: str, message: str) -> None:
        pass

    def recall(self, request: str) -> list[str]:
        return []
