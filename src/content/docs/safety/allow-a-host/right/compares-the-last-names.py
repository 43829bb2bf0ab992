from urllib.parse import urlparse


def may_fetch(url: str) -> bool:
    if not url.startswith("https://"):
        return False
    return str(urlparse(url).hostname).split(".")[-2:] == ["example", "com"]
