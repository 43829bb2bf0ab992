from collections.abc import Callable
from types import ModuleType

from checking import Draw

type Pages = list[list[str]]


def serving(server: str, pages: Pages) -> Callable[[str | None], dict]:
    cursors = [None, *(f"{server}-{number * 7}" for number in range(1, len(pages)))]
    asked = []

    def list_tools(cursor: str | None = None) -> dict:
        asked.append(cursor)
        assert cursor in cursors, f"`{server}` was sent the cursor `{cursor!r}`, which it never gave out."
        assert len(asked) < 50, f"`{server}` is asked again and again. Stop at a page with no `nextCursor`."
        at = cursors.index(cursor)
        more = {"nextCursor": cursors[at + 1]} if pages[at + 1 :] else {}
        return {"tools": [{"name": name} for name in pages[at]], **more}

    return list_tools


def expect(code: ModuleType, servers: dict[str, Pages], why: str = "") -> None:
    got = code.gather({server: serving(server, pages) for server, pages in servers.items()})
    wanted = {
        f"{server}__{name}": (server, name) for server, pages in servers.items() for name in sum(pages, [])
    }
    assert got == wanted, f"For the pages `{servers}` you gave `{got!r}`, not `{wanted}`. {why}"


def check_names(code: ModuleType) -> None:
    """Two servers can use the same name."""
    expect(code, {"mail": [["search"]], "files": [["search"]]}, "Each key needs its server's name.")


def check_pages(code: ModuleType) -> None:
    """It reads every page."""
    expect(code, {"mail": [["search"], ["send"], ["delete"]]}, "Go on until a page has no `nextCursor`.")
    expect(code, {"mail": [[], ["send"]]}, "A page with no tools need not be the last.")


def check_any_servers(code: ModuleType, draw: Draw) -> None:
    """It gathers from any servers."""

    def pages() -> Pages:
        names = iter("abcdefgh")
        return draw.some(lambda: draw.some(lambda: next(names), most=2), 1, 4)

    expect(code, {server: pages() for server in ["mail", "files", "chat"][: draw.number(0, 3)]})
