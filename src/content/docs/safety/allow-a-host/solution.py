from urllib.parse import urlsplit


def may_fetch(url: str) -> bool:
    parts = urlsplit(url)
    host = parts.hostname or ""
    ours = host == "example.com" or host.endswith(".example.com")
    return parts.scheme == "https" and ours


for url in [
    "https://docs.example.com/start",
    "https://example.com.evil.test/",
    "https://evil.test/?from=example.com",
    "https://example.com@evil.test/",
]:
    print(may_fetch(url), url, "leads to", urlsplit(url).hostname)
