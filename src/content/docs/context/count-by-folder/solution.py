from harness import tools


def count_by_folder(result: str) -> dict[str, int]:
    counts: dict[str, int] = {}
    for line in result.splitlines():
        path = line.split(":")[0]
        folder = path.split("/")[0] if "/" in path else "."
        counts[folder] = counts.get(folder, 0) + 1
    return counts


print(count_by_folder(tools.call("grep", {"pattern": "MAX_MARK_NAME_LENGTH ="})))
