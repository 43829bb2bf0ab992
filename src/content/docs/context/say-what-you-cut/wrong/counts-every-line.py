# ---
# says: "the number left out"
# ---
from harness import tools


def clip(result: str, limit: int) -> str:
    lines = result.splitlines()
    return result if len(lines) <= limit else "\n".join(lines[:limit] + [f"[{len(lines)} more lines]"])
