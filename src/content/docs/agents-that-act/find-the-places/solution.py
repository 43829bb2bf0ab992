def places(text: str, old: str) -> list[int]:
    found = []
    for position in range(len(text)):
        if text.startswith(old, position):
            found.append(text[:position].count("\n") + 1)
    return found


SETTINGS = "[download]\ntimeout = 5\n[upload]\ntimeout = 5\n"
print(places(SETTINGS, "timeout = 5"))
print(places(SETTINGS, "[upload]\ntimeout = 5"))
print(places(SETTINGS, "timeout=5"))
