TESTS = [("door code", "4471"), ("bike lock", "208"), ("bike lock", "208")]


def score(tests: list[tuple[str, str]]) -> int:
    store = {"door code": "4471"}  # The agent failed to save the bike lock.
    passed = 0
    for question, expected in tests:
        passed += store.get(question) == expected
        store[question] = expected  # It hears the right answer, and saves it.
    return passed


print("All in one go:", score(TESTS), "of 3")
print("Each on its own:", sum(score([test]) for test in TESTS), "of 3")
