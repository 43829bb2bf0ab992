# ---
# says: "go back past both"
# ---
def first_kept(roles: list[str], keep: int) -> int:
    cut = max(len(roles) - keep, 0)
    return cut - 1 if roles[cut] == "tool" else cut
