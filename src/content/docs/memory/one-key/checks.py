from types import ModuleType

from checking import Draw


def share_a_key(code: ModuleType, first: str, second: str) -> None:
    assert isinstance(key := code.key_for(first), str), f"A key must be text, but you gave `{key!r}`."
    assert key == code.key_for(second), (
        f"`{first!r}` and `{second!r}` get different keys, so a correction would sit beside the old value."
    )


def differ(code: ModuleType, first: str, second: str) -> None:
    assert code.key_for(first) != code.key_for(second), (
        f"`{first!r}` and `{second!r}` get the same key, so one fact would overwrite the other."
    )


def check_typing(code: ModuleType) -> None:
    """Capitals and spare spaces make no difference."""
    share_a_key(code, "door code", "Door Code")
    share_a_key(code, "door code", " door   code ")


def check_first_word(code: ModuleType) -> None:
    """Nor does a first word "the", "our" or "my"."""
    for word in ["the", "The", "our", "My"]:
        share_a_key(code, "wifi password", f"{word} wifi password")


def check_distinct(code: ModuleType) -> None:
    """Different subjects keep different keys."""
    pairs = [
        ("door code", "alarm code"),
        ("door code", "door colour"),
        ("theme", "me"),
        ("tour date", "t date"),
    ]
    for first, second in pairs:
        differ(code, first, second)


def check_any_subject(code: ModuleType, draw: Draw) -> None:
    """Both hold for any subject, however it is typed."""

    def typed(words: list[str]) -> str:
        text = draw.one_of(" ", "  ").join([*draw.one_of([], ["the"], ["our"], ["my"]), *words])
        return draw.one_of("{}", " {} ").format(draw.one_of(text, text.title(), text.upper()))

    words = draw.some(lambda: draw.one_of("door", "code", "front", "theme", "myth", "2"), 1, 4)
    share_a_key(code, typed(words), typed(words))
    place = draw.number(0, len(words) - 1)
    other = [*words[:place], draw.one_of("back", "3"), *words[place + draw.one_of(1, 0) :]]
    differ(code, typed(words), typed(other))
