SETTINGS = """[download]
timeout = 5
[upload]
timeout = 5
retries = 1"""
files = {"app.ini": SETTINGS}


def edit_file(path: str, old: str, new: str) -> str:
    files[path] = files[path].replace(old, new)
    return "ok"


print("A longer upload:", edit_file("app.ini", "timeout = 5", "timeout = 60"))
print("More retries:", edit_file("app.ini", "retries=1", "retries=3"))
print(files["app.ini"])
