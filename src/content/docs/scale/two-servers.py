def mail(cursor: str | None) -> dict:
    """A pretend server's reply to tools/list. Real tools have two more keys."""
    if cursor is None:
        return {"tools": [{"name": "search"}], "nextCursor": "page-2"}
    return {"tools": [{"name": "send"}]}


def calendar(cursor: str | None) -> dict:
    return {"tools": [{"name": "search"}, {"name": "add_event"}]}


routes = {}
for server, list_tools in {"mail": mail, "calendar": calendar}.items():
    for tool in list_tools(None)["tools"]:
        routes[tool["name"]] = server

print("The servers have 4 tools. The model is offered", len(routes))
print(routes)
