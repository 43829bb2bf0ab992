# ---
# says: "These two overlap"
# ---
import re


def places(text: str, old: str) -> list[int]:
    return [text[: match.start()].count("\n") + 1 for match in re.finditer(re.escape(old), text)]
