# ---
# says: "No test has seen the edit"
# ---
def what_is_known(events: list[str]) -> str:
    runs = [event for event in events if event in ("pass", "fail")]
    return runs[-1] + "ing" if runs else "unknown"
