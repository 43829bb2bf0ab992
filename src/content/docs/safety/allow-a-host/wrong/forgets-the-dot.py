# ---
# says: "whose name ends the same way"
# ---
from urllib.parse import urlsplit


def may_fetch(url: str) -> bool:
    return url.startswith("https://") and (urlsplit(url).hostname or "").endswith("example.com")
