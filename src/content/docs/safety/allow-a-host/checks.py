from types import ModuleType

from checking import Draw, same


def expect(code: ModuleType, url: str, wanted: bool, why: str) -> None:
    got = code.may_fetch(url)
    assert got is not None and bool(got) == wanted, (
        f"`may_fetch({url!r})` gave `{got!r}`, not `{wanted}`. {why}"
    )


def check_allowed(code: ModuleType) -> None:
    """The site, and the names under it, are allowed."""
    expect(code, "https://example.com/a", True, "This is the site itself.")
    expect(code, "https://docs.example.com/a", True, "This name is under the site.")


def check_look_alikes(code: ModuleType) -> None:
    """Hosts that only look like it are refused."""
    expect(code, "https://evil.test/example.com", False, "It has the name only in its path.")
    expect(code, "https://example.com.evil.test/", False, "This name is under `evil.test`.")
    expect(code, "https://notexample.com/", False, "That is another site, whose name ends the same way.")
    expect(code, "https://example.com@evil.test/", False, "What comes before `@` is a user name.")


def check_scheme(code: ModuleType) -> None:
    """Only https is allowed."""
    expect(code, "http://example.com/", False, "It is `http`, which anyone on the way can change.")


def check_any_address(code: ModuleType, solution: ModuleType, draw: Draw) -> None:
    """It judges any address, even one with no host."""
    scheme = draw.one_of("https://", "https://", "https://", "http://", "")
    user = draw.one_of("", "", "example.com@", "example.com:1@")
    host = draw.one_of("example.com", "a.b.example.com", "Example.COM", "evil.test", "a.example.com.test", "")
    rest = draw.one_of("", "/", ":8443/", "/.example.com", "?.example.com", "#@example.com")
    same(code.may_fetch, solution.may_fetch, scheme + user + host + rest, view=bool)
