# ---
# says: "used the yes up"
# ---
def unapproved(log: list[tuple[str, str]]) -> list[str]:
    return [what for at, (kind, what) in enumerate(log) if kind == "run" and ("yes", what) not in log[:at]]
