READERS = ["ls", "cat", "find", "echo"]

# These are only strings. Nothing here is run.
for command, effect in [
    ("ls src", "lists a folder"),
    ("rm -r src", "deletes the code"),
    ("ls && rm -r src", "deletes the code"),
    ("echo $(rm -r src)", "deletes the code"),
    ("find src -delete", "deletes the code"),
    ("echo hello > src/app.py", "overwrites a file"),
    ("cat src/../../secrets.txt", "reads outside the project"),
]:
    verdict = "allowed" if command.split()[0] in READERS else "refused"
    print(f"{verdict}: {command}\n  It {effect}.")
