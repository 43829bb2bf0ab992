# ---
# says: "would sit beside"
# ---
def key_for(subject: str) -> str:
    return " ".join(subject.lower().split()[-2:])
