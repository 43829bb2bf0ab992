def changes(before: dict[str, str], after: dict[str, str]) -> dict[str, str]:
    return {
        path: "added" if path not in before else "changed" if path in after else "deleted"
        for path in sorted(before | after)
        if before.get(path) != after.get(path)
    }
