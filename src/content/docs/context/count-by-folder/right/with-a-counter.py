from collections import Counter


def count_by_folder(result: str) -> dict[str, int]:
    paths = [line.partition(":")[0].split("/") for line in result.split("\n")]
    return Counter(parts[0] if len(parts) > 1 else "." for parts in paths)
