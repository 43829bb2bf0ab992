def gather(servers: dict) -> dict[str, tuple[str, str]]:
    routes = {}
    for server, list_tools in servers.items():
        cursor = None
        while True:
            page = list_tools(cursor)
            for tool in page["tools"]:
                routes[f"{server}__{tool['name']}"] = (server, tool["name"])
            cursor = page.get("nextCursor")
            if cursor is None:
                break
    return routes


def mail(cursor: str | None) -> dict:
    if cursor is None:
        return {"tools": [{"name": "search"}], "nextCursor": "page-2"}
    return {"tools": [{"name": "send"}]}


def calendar(cursor: str | None) -> dict:
    return {"tools": [{"name": "search"}, {"name": "add_event"}]}


for name, route in gather({"mail": mail, "calendar": calendar}).items():
    print(name, route)
