def unapproved(log: list[tuple[str, str]]) -> list[str]:
    unused, found = [], []
    for kind, command in log:
        if kind == "yes":
            unused.append(command)
        if kind == "run":
            if command in unused:
                unused.remove(command)
            else:
                found.append(command)
    return found


log = [("yes", "rm old.log"), ("run", "rm old.log"), ("run", "rm old.log")]
print(unapproved(log))
print(unapproved([("run", "rm -r src"), ("yes", "rm -r src")]))
