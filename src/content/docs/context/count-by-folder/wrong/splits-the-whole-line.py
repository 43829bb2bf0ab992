# ---
# says: "Take the path first"
# ---
from harness import tools


def count_by_folder(result: str) -> dict[str, int]:
    folders = [line.split("/")[0] if "/" in line else "." for line in result.splitlines()]
    return {folder: folders.count(folder) for folder in folders}
