# `good` is the label: what a careful reader decided about each run.
RUNS = [
    {"name": "clean run", "right": True, "errors": 0, "good": True},
    {"name": "typo, then recovered", "right": True, "errors": 1, "good": True},
    {"name": "guessed without looking", "right": True, "errors": 0, "good": False},
    {"name": "gave up and guessed", "right": True, "errors": 2, "good": False},
    {"name": "wrong value", "right": False, "errors": 0, "good": False},
]


def lenient(run: dict) -> bool:
    return run["right"]


def strict(run: dict) -> bool:
    return run["right"] and run["errors"] == 0


for evaluate in [lenient, strict]:
    print(evaluate.__name__)
    for run in RUNS:
        if evaluate(run) != run["good"]:
            mistake = "fails a good run" if run["good"] else "passes a bad run"
            print(f"    {mistake}: {run['name']}")
