# ---
# says: "The latest run failed"
# ---
def what_is_known(events: list[str]) -> str:
    return "passing" if "pass" in events else "failing"


print(what_is_known(["edit", "pass", "read"]))
print(what_is_known(["edit", "pass", "edit"]))
print(what_is_known(["pass", "edit", "fail"]))
