# ---
# says: "would lose the reply that asked for it"
# ---
def first_kept(roles: list[str], keep: int) -> int:
    return len(roles) - keep


roles = ["user", "assistant", "tool", "tool", "assistant", "user"]
for keep in [1, 3, 9]:
    print(keep, roles[first_kept(roles, keep) :])
