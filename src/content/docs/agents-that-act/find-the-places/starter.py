# ---
# says: "spans two lines"
# ---
def places(text: str, old: str) -> list[int]:
    lines = text.split("\n")
    return [number for number, line in enumerate(lines, 1) if old in line]


SETTINGS = "[download]\ntimeout = 5\n[upload]\ntimeout = 5\n"
print(places(SETTINGS, "timeout = 5"))
print(places(SETTINGS, "[upload]\ntimeout = 5"))
print(places(SETTINGS, "timeout=5"))
