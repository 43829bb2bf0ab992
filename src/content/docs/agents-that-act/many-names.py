from posixpath import normpath

for path in [
    "tests/test_price.py",
    "./tests/test_price.py",
    "src/../tests/test_price.py",
    "tests/../src/price.py",
]:
    verdict = "refused" if path.startswith("tests/") else "allowed"
    print(f"{verdict}: {path}\n  which is {normpath(path)}")
