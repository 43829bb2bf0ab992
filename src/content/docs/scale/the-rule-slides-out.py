KEEP = 6
TURNS = ["Plan my meals.", "From now on, no nuts.", "Tuesday?", "Wednesday?", "Thursday?"]


def scripted_cook(request: list[str]) -> str:
    if not request[-1].endswith("?"):
        return "Of course."
    return "Bean stew." if "From now on, no nuts." in request else "Peanut curry."


messages = []
for turn in TURNS:
    messages.append(turn)
    messages.append(scripted_cook(messages[-KEEP:]))
    print(f"{turn} -> {messages[-1]}")
