# ---
# says: "cannot tell that anything is missing"
# ---
from harness import tools


def clip(result: str, limit: int) -> str:
    return "\n".join(result.splitlines()[:limit])


print(clip(tools.call("read_file", {"path": "tox.ini"}), 3))
