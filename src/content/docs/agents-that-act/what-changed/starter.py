# ---
# says: "The file has gone"
# ---
def changes(before: dict[str, str], after: dict[str, str]) -> dict[str, str]:
    return {path: "changed" for path in before if after.get(path) != before[path]}


before = {"price.py": "a + b", "test_price.py": "assert ...", "notes.md": "Hello"}
after = {"price.py": "a * b", "conftest.py": "skip everything", "notes.md": "Hello"}
print(changes(before, after))
