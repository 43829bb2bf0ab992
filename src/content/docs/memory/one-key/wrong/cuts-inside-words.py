# ---
# says: "would overwrite"
# ---
from harness import memory


def key_for(subject: str) -> str:
    text = subject.lower()
    for word in ["the", "our", "my"]:
        text = text.replace(word, "")
    return " ".join(text.split())
