# ---
# tools: 07/1
# ---
from harness import tools

PATH = "src/_pytest/mark/__init__.py"

search = tools.call("grep", {"pattern": "MAX_MARK_NAME_LENGTH"})
for line in search.splitlines():
    if line.startswith(PATH + ":7:"):
        print("The search:", line)

for start in [7, 6, 5, 4, 3]:
    result = tools.call("read_file", {"path": PATH, "start": start, "end": 7})
    print(f"Reading {start} to 7:", result.splitlines()[-1])
