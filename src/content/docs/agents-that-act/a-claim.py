files = {"dates.py": "def is_leap(year): return False"}
TESTS = {2023: False, 2024: True, 1900: False, 2000: True}


def failures() -> list[str]:
    code = {}
    exec(files["dates.py"], code)  # Runs the file's text as Python.
    wrong = [year for year in TESTS if code["is_leap"](year) != TESTS[year]]
    return [f"is_leap({year}) should be {TESTS[year]}" for year in wrong]


def scripted_model() -> str:
    files["dates.py"] = "def is_leap(year): return year % 4 == 0"
    return "I fixed is_leap, and all the tests pass."


print("The model says:", scripted_model())
print("These tests fail:", failures())
