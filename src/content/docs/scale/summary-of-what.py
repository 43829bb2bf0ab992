DROPPED = [
    ["Plan my meals.", "From now on, no nuts.", "Tuesday?"],
    ["Wednesday?", "From now on, cook for four.", "Thursday?"],
    ["Friday?", "Saturday?", "Sunday?"],
]


def scripted_summariser(lines: list[str]) -> list[str]:
    """It keeps every rule that it is shown."""
    return [line for line in lines if line.startswith("From now on")]


for sees_summary in [False, True]:
    print("Shown the old summary too" if sees_summary else "Shown only the dropped turns")
    summary = []
    for number, turns in enumerate(DROPPED, 1):
        summary = scripted_summariser(summary + turns if sees_summary else turns)
        print(f"  Summary {number}:", " ".join(summary) or "(no rules)")
