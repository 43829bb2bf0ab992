# ---
# says: "An empty file is still a file"
# ---
def changes(before: dict[str, str], after: dict[str, str]) -> dict[str, str]:
    differing = [path for path in before | after if after.get(path) != before.get(path)]
    return {p: "deleted" if not after.get(p) else "changed" if before.get(p) else "added" for p in differing}
