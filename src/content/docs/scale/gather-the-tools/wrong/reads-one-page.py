# ---
# says: "Go on until a page has no"
# ---
def gather(servers: dict) -> dict[str, tuple[str, str]]:
    pairs = [(server, tool["name"]) for server in servers for tool in servers[server](None)["tools"]]
    return {"__".join(pair): pair for pair in pairs}
