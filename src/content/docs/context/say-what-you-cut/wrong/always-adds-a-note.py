# ---
# says: "Nothing was cut"
# ---
from harness import tools


def clip(result: str, limit: int) -> str:
    lines = result.splitlines()
    return "\n".join(lines[:limit] + [f"[{len(lines) - limit} more lines]"])
