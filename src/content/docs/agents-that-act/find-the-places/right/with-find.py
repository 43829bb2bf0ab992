def places(text: str, old: str) -> list[int]:
    found, at = [], text.find(old)
    while at != -1:
        found.append(len(text[:at].split("\n")))
        at = text.find(old, at + 1)
    return found
