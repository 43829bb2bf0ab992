# ---
# says: "would overwrite"
# ---
from harness import memory


def key_for(subject: str) -> str:
    return subject.lower().split()[-1]
