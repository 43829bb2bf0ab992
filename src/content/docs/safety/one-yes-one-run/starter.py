# ---
# says: "The yes came too late"
# ---
def unapproved(log: list[tuple[str, str]]) -> list[str]:
    runs = [command for kind, command in log if kind == "run"]
    return [command for command in runs if ("yes", command) not in log]


log = [("yes", "rm old.log"), ("run", "rm old.log"), ("run", "rm old.log")]
print(unapproved(log))
print(unapproved([("run", "rm -r src"), ("yes", "rm -r src")]))
