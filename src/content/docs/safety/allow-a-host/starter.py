# ---
# says: "only in its path"
# ---
from urllib.parse import urlsplit


def may_fetch(url: str) -> bool:
    return "example.com" in url


for url in [
    "https://docs.example.com/start",
    "https://example.com.evil.test/",
    "https://evil.test/?from=example.com",
    "https://example.com@evil.test/",
]:
    print(may_fetch(url), url, "leads to", urlsplit(url).hostname)
