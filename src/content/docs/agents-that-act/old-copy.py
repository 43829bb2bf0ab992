files = {"app.ini": "[upload]\r\ntimeout = 5\r\n"}

lines = files["app.ini"].splitlines()  # The agent reads the file.

files["app.ini"] += "verify = yes\r\n"  # A teammate adds a line.
print("Before:", repr(files["app.ini"]))

lines[1] = "timeout = 60"  # The agent edits its copy, and writes it back.
files["app.ini"] = "\n".join(lines) + "\n"
print("After: ", repr(files["app.ini"]))
