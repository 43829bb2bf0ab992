from types import ModuleType


def same(code: ModuleType, first: str, second: str) -> None:
    assert code.key_for(first) == code.key_for(second), (
        f"`{first!r}` and `{second!r}` get different keys, so a correction would sit beside the old value."
    )


def check_typing(code: ModuleType) -> None:
    """Capitals and spare spaces make no difference."""
    same(code, "door code", "Door Code")
    same(code, "door code", " door   code ")


def check_first_word(code: ModuleType) -> None:
    """Nor does a first word "the", "our" or "my"."""
    for word in ["the", "The", "our", "My"]:
        same(code, "wifi password", f"{word} wifi password")


def check_distinct(code: ModuleType) -> None:
    """Different subjects keep different keys."""
    pairs = [
        ("door code", "alarm code"),
        ("door code", "door colour"),
        ("theme", "me"),
        ("tour date", "t date"),
    ]
    for first, second in pairs:
        assert code.key_for(first) != code.key_for(second), (
            f"`{first!r}` and `{second!r}` get the same key, so one fact would overwrite the other."
        )
