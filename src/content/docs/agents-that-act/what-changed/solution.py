def changes(before: dict[str, str], after: dict[str, str]) -> dict[str, str]:
    found = {}
    for path in before:
        if path not in after:
            found[path] = "deleted"
        elif after[path] != before[path]:
            found[path] = "changed"
    for path in after:
        if path not in before:
            found[path] = "added"
    return found


before = {"price.py": "a + b", "test_price.py": "assert ...", "notes.md": "Hello"}
after = {"price.py": "a * b", "conftest.py": "skip everything", "notes.md": "Hello"}
print(changes(before, after))
