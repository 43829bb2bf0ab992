ROUNDS = 3
TESTS = {2023: False, 2024: True, 1900: False, 2000: True}


def scripted_model(told: str) -> str:
    """It mends the cases that it has been told of, and no others."""
    rule = "year % 4 == 0"
    if "1900" in told:
        rule += " and year % 100 != 0"
    if "2000" in told:
        rule += " or year % 400 == 0"
    return rule


told, report = "Fix is_leap.", "BLOCKED"
for _ in range(ROUNDS):
    rule = scripted_model(told)
    wrong = [year for year in TESTS if eval(rule, {"year": year}) != TESTS[year]]
    print(f"It tries: {rule}\n  Wrong for: {wrong}")
    if not wrong:
        report = "DONE"
        break
    told += f" It is still wrong for {wrong}."
print(report)
