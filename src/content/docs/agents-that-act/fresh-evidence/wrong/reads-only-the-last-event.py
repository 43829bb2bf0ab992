# ---
# says: "A read changes no file"
# ---
def what_is_known(events: list[str]) -> str:
    return {"pass": "passing", "fail": "failing"}.get(events[-1], "unknown")
