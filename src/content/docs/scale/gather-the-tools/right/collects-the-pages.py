def gather(servers: dict) -> dict[str, tuple[str, str]]:
    pairs = []
    for server in servers:
        pages = [servers[server](None)]
        while "nextCursor" in pages[-1]:
            pages.append(servers[server](pages[-1]["nextCursor"]))
        pairs += [(server, tool["name"]) for page in pages for tool in page["tools"]]
    return {"__".join(pair): pair for pair in pairs}
