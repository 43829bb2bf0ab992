# ---
# says: "A new file can switch the tests off"
# ---
def changes(before: dict[str, str], after: dict[str, str]) -> dict[str, str]:
    differing = [path for path in before if after.get(path) != before[path]]
    return {path: "changed" if path in after else "deleted" for path in differing}
