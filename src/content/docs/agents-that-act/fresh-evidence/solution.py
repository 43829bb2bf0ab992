def what_is_known(events: list[str]) -> str:
    known = "unknown"
    for event in events:
        if event == "pass":
            known = "passing"
        if event == "fail":
            known = "failing"
        if event == "edit":
            known = "unknown"
    return known


print(what_is_known(["edit", "pass", "read"]))
print(what_is_known(["edit", "pass", "edit"]))
print(what_is_known(["pass", "edit", "fail"]))
