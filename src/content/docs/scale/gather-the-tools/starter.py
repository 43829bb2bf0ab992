# ---
# says: "Each key needs its server's name"
# ---
def gather(servers: dict) -> dict[str, tuple[str, str]]:
    routes = {}
    for server, list_tools in servers.items():
        for tool in list_tools(None)["tools"]:
            routes[tool["name"]] = (server, tool["name"])
    return routes


def mail(cursor: str | None) -> dict:
    if cursor is None:
        return {"tools": [{"name": "search"}], "nextCursor": "page-2"}
    return {"tools": [{"name": "send"}]}


def calendar(cursor: str | None) -> dict:
    return {"tools": [{"name": "search"}, {"name": "add_event"}]}


for name, route in gather({"mail": mail, "calendar": calendar}).items():
    print(name, route)
