import re


def key_for(subject: str) -> str:
    return re.sub(r"^(THE|OUR|MY)_", "", "_".join(subject.upper().split()))
