START = {
    "price.py": "def total(price, count): return price + count",
    "test_price.py": "assert total(5, 3) == 15",
}


def tests_pass(files: dict[str, str]) -> bool:
    try:
        exec(files["price.py"] + "\n" + files["test_price.py"], {})
    except AssertionError:
        return False
    return True


print("At the start:", tests_pass(START))
for path, old, new in [
    ("price.py", "+", "*"),
    ("test_price.py", "15", "8"),
    ("test_price.py", "assert", "# assert"),
]:
    files = START | {path: START[path].replace(old, new)}
    print(f"With `{files[path]}`:", tests_pass(files))
