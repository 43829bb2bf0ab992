# An invented job, with one step that deserves a careful look.
JOB = ["read"] * 23 + ["edit"] * 2 + ["read"] * 12 + ["delete"] + ["read"] * 4

for name, harmless in [("Ask about everything", []), ("Let reads through", ["read"])]:
    questions = [step for step in JOB if step not in harmless]
    place = questions.index("delete") + 1
    print(f"{name}: the deletion is question {place} of {len(questions)}")
