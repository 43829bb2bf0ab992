# ---
# says: "This name is under `evil.test`"
# ---
def may_fetch(url: str) -> bool:
    return url.startswith(("https://example.com", "https://docs.example.com"))
