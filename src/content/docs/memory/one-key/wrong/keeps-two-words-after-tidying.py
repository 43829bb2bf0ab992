# ---
# says: "would overwrite"
# ---
def key_for(subject: str) -> str:
    words = subject.lower().split()
    if words and words[0] in ["the", "our", "my"]:
        words = words[1:]
    return " ".join(words[-2:])
