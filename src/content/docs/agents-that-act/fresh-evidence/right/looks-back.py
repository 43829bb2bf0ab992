def what_is_known(events: list[str]) -> str:
    telling = [event for event in events if event != "read"]
    return {"pass": "passing", "fail": "failing"}.get(telling[-1] if telling else "", "unknown")
