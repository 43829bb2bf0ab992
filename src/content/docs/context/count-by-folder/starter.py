# ---
# says: "The dictionary is still empty"
# tools: 05/1
# ---
from harness import tools


def count_by_folder(result: str) -> dict[str, int]:
    counts: dict[str, int] = {}
    for line in result.splitlines():
        print(line)
    return counts


print(count_by_folder(tools.call("grep", {"pattern": "MAX_MARK_NAME_LENGTH ="})))
