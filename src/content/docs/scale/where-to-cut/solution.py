def first_kept(roles: list[str], keep: int) -> int:
    cut = max(len(roles) - keep, 0)
    while roles[cut] == "tool":
        cut -= 1
    return cut


roles = ["user", "assistant", "tool", "tool", "assistant", "user"]
for keep in [1, 3, 9]:
    print(keep, roles[first_kept(roles, keep) :])
